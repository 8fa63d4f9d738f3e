import { seededRandom, type Random } from '../../../engine/random';
import type { MoveInput } from '../../../engine/rules';
import type { Decision, Moved } from '../events';
import { isShared, typeOf, usesDice, type Game, type Seat } from '../game';
import { invalidField, Refusal } from '../refusal';
import { checkTurn } from './guards';
import { asPlayer, type Caller } from './rights';

function play(game: Game, seat: Seat, kind: 'moved' | 'rolled', input: MoveInput): Decision {
  checkTurn(game, seat);
  const outcome = game.position.play(input);
  if (!outcome.ok) {
    throw new Refusal(outcome.error.code, outcome.error.detail, { legalMoves: game.position.view().legalMoves });
  }
  const { position, played } = outcome.value;
  return { kind, seat: seat.seat, notation: played.notation, result: position.result ?? undefined };
}

function wrongAction(game: Game, problem: string): Refusal {
  const { name, moveField } = typeOf(game);
  if (usesDice(game)) return new Refusal('unsupported-action', `${name} ${problem}.`, { remedy: 'roll' });
  const detail = `${name} ${problem}. Its moves are given as "${moveField}" or "notation".`;
  return new Refusal('unsupported-action', detail, { remedy: 'move' });
}

export function decideMove(game: Game, seat: Seat, input: MoveInput): Decision {
  if (usesDice(game)) throw wrongAction(game, 'has no moves to choose');
  if (input.notation === undefined && input[typeOf(game).moveField] === undefined) {
    throw wrongAction(game, `does not take a ${input.column === undefined ? 'path' : 'column'}`);
  }
  return play(game, seat, 'moved', input);
}

export function checkRollValue(game: Game, value: number | undefined): void {
  const isManual = game.created.options.dice === 'manual';
  if (!usesDice(game) || isManual === (value !== undefined)) return;
  throw invalidField(
    'value',
    isManual
      ? 'This game has manual dice: give the face rolled, from 1 to 6.'
      : 'The server rolls in this game: leave it out, or make a game whose options have "dice": "manual".',
  );
}

export function decideRoll(game: Game, seat: Seat, value: number | undefined, random: Random): Decision {
  if (!usesDice(game)) throw wrongAction(game, 'has no dice');
  const { seed } = game.created.options;
  // Stream 0 of a seed draws the layout, and stream N the roll of ply N.
  const die = seed === undefined ? random : seededRandom(seed, game.position.ply + 1);
  return play(game, seat, 'rolled', { value: value ?? 1 + die(6) });
}

export function withComment(game: Game, move: Decision, comment: string | undefined, caller: Caller): Decision {
  if (!comment) return move;
  const commented: Partial<Moved> = { comment, authorId: isShared(game.created) ? asPlayer(caller)?.id : undefined };
  return Object.assign(commented, move);
}
