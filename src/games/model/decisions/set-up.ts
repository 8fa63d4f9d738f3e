import { quote } from '../../../engine/drawing';
import type { GameOptions } from '../../../engine/options';
import type { Random } from '../../../engine/random';
import type { GameType, Position } from '../../../engine/registry';
import type { RecordedMove } from '../events';
import { invalidFields, invalidField, Refusal } from '../refusal';

export function checkSeatCount({ name, minPlayers, maxPlayers }: GameType, count: number, field: string): void {
  if (count >= minPlayers && count <= maxPlayers) return;
  const allowed = minPlayers === maxPlayers ? minPlayers : `${minPlayers} to ${maxPlayers}`;
  throw invalidField(field, `${name} is for ${allowed} players, not ${count}.`);
}

export function settleOptions(type: GameType, given: GameOptions, random: Random): GameOptions {
  const options = type.configure(given, random);
  if (!options.ok) throw invalidFields([options.error]);
  return options.value;
}

/** Plays a string of moves. One bad move refuses them all. */
export function playMoves(
  type: GameType,
  opening: Position,
  text: string,
): { position: Position; moves: RecordedMove[] } {
  let position = opening;
  const moves = type.splitMoves(text).map((notation) => {
    const ply = position.ply + 1;
    if (position.result) {
      throw new Refusal('illegal-move', `The game is over before ply ${ply}. Leave out the moves from there on.`, {
        ply,
        legalMoves: [],
      });
    }
    const outcome = position.play({ notation });
    if (!outcome.ok) {
      const { detail } = outcome.error;
      const isUnnamed = !/^\d/.test(notation) && !detail.includes(quote(notation));
      const facts = { ply, legalMoves: position.view().legalMoves };
      throw new Refusal('illegal-move', isUnnamed ? `Cannot read ${quote(notation)}. ${detail}` : detail, facts);
    }
    position = outcome.value.position;
    return { notation: outcome.value.played.notation };
  });
  return { position, moves };
}
