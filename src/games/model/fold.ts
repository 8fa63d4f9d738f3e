import { gameTypes } from '../../engine/registry';
import type { Created, GameEvent, LaterEvent, RecordedMove } from './events';
import { findStep, statusOf, typeOf, type Game, type Seat } from './game';

type Line = Pick<Game, 'position' | 'lastStep'>;

function extend({ position: before, lastStep: previous }: Line, { notation, comment }: RecordedMove, at: number): Line {
  const outcome = before.play({ notation });
  if (!outcome.ok) throw new Error(`The recorded move ${notation} does not replay. ${outcome.error.detail}`);
  const { position, played } = outcome.value;
  return { position, lastStep: { ply: position.ply, seat: before.turn, at, played, comment, before, previous } };
}

function textLengthOf({ metadata, comment = '', moves }: Created): number {
  const texts = [comment, ...Object.entries(metadata).flat(), ...moves.map((move) => move.comment ?? '')];
  return texts.reduce((sum, { length }) => sum + length, 0);
}

export function begin(id: string, created: Created): Game {
  const opening: Line = {
    position: gameTypes[created.type].open(created.options, created.players.length),
    lastStep: null,
  };
  const { position, lastStep } = created.moves.reduce((line, move) => extend(line, move, created.at), opening);
  return {
    id,
    version: 1,
    created,
    textLength: textLengthOf(created),
    lastEvent: created,
    seats: created.players.map((occupant, index) => ({ seat: index + 1, ...occupant, left: false })),
    position,
    lastStep,
    turnStartedAt: created.at,
    offer: null,
    result: created.result ?? null,
    finalVersion: created.result ? 1 : null,
    rematchId: null,
  };
}

const reseat = (seats: readonly Seat[], seat: number, change: Partial<Seat>): Seat[] =>
  seats.with(seat - 1, { ...seats[seat - 1], ...change });

function leave(game: Game, { seat, at, result }: LaterEvent): Partial<Game> {
  if (statusOf(game) === 'waiting') {
    return { seats: reseat(game.seats, seat, { kind: 'open', playerId: null, name: typeOf(game).seatName(seat) }) };
  }
  return {
    seats: reseat(game.seats, seat, { left: true }),
    position: result ? game.position : game.position.without(seat),
    turnStartedAt: game.position.turn === seat ? at : game.turnStartedAt,
  };
}

function takeBack(game: Game, ply: number, at: number): Partial<Game> {
  const undone = findStep(game, (step) => step.ply === ply + 1);
  if (!undone) throw new Error(`A recorded takeback goes to ply ${ply}, which has no move after it.`);
  return { position: undone.before, lastStep: undone.previous, turnStartedAt: at };
}

function effectOf(game: Game, event: LaterEvent): Partial<Game> {
  switch (event.kind) {
    case 'joined': {
      const { playerId } = event;
      const seats = event.seats.reduce(
        (all, { seat, name }) => reseat(all, seat, { kind: 'human', playerId, name }),
        game.seats,
      );
      return { seats, turnStartedAt: event.at };
    }
    case 'moved':
    case 'rolled': {
      const { position, lastStep } = extend(game, event, event.at);
      return { position, lastStep, turnStartedAt: event.at };
    }
    case 'resigned':
    case 'timed-out':
      return leave(game, event);
    case 'offered':
      return { offer: { kind: event.offer, seat: event.seat } };
    case 'accepted':
      return event.offer === 'takeback' ? takeBack(game, event.ply, event.at) : {};
    case 'declined':
    case 'withdrawn':
      return {};
    case 'rematched':
      return { rematchId: event.rematchId };
  }
}

/** The next version. An offer stands only until the next event. */
export function advance(game: Game, event: LaterEvent): Game {
  const version = game.version + 1;
  const ending = event.result && { result: event.result, finalVersion: version };
  return { ...game, version, lastEvent: event, offer: null, ...effectOf(game, event), ...ending };
}

export function fold(id: string, game: Game | undefined, event: GameEvent): Game {
  if (event.kind === 'created') return begin(id, event);
  if (!game) throw new Error(`The log of game ${id} does not begin with its creation.`);
  return advance(game, event);
}
