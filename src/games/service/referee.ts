import type { Random } from '../../engine/random';
import type { MoveInput } from '../../engine/rules';
import { decideCreation, withMoves, type NewGame } from '../model/decisions/create';
import { checkVersion } from '../model/decisions/guards';
import { decideOffer } from '../model/decisions/offers';
import { checkRollValue, decideMove, decideRoll } from '../model/decisions/play';
import { decideRematch } from '../model/decisions/rematch';
import {
  actingSeat,
  checkMayDelete,
  checkSeatExists,
  invitationsOf,
  seatsOf,
  type Caller,
} from '../model/decisions/rights';
import { decideJoin, decideResign } from '../model/decisions/seating';
import type { Decision, OfferKind } from '../model/events';
import { begin } from '../model/fold';
import type { Game, Seat } from '../model/game';
import { newGameId } from './game-id';
import type { GameLog } from './log';
import { checkName } from '../model/names';
import { invalidField, Refusal } from '../model/refusal';
import type { IdempotencyKey } from '../ports/store';
import { planOf, type Plan, type Writer, type Written } from './writer';

export interface WriteRequest {
  readonly caller: Caller | null;
  readonly key?: IdempotencyKey;
  readonly seat?: number;
  /** Each list is a condition: the game's version must be in it. */
  readonly versions?: readonly (readonly number[])[];
}

/** Everything that can be done to a game. It checks rights, and leaves each decision to a pure function. */
export class Referee {
  constructor(
    private readonly writer: Writer,
    private readonly log: GameLog,
    private readonly random: Random,
    private readonly isPlayer: (id: string) => Promise<boolean>,
  ) {}

  async create(newGame: NewGame, { caller, key }: WriteRequest): Promise<Written> {
    const created = decideCreation(newGame, caller, this.writer.now(), this.random);
    for (const [index, { kind, playerId }] of created.players.entries()) {
      if (kind === 'open' && playerId !== null && !(await this.isPlayer(playerId))) {
        throw invalidField(`players[${index}].invite`, 'There is no such player. Give an id from GET /v1/players/me.');
      }
    }
    return this.writer.create(key, () => begin(newGameId(), withMoves(created, newGame.moves)));
  }

  move(id: string, input: MoveInput, request: WriteRequest): Promise<Written> {
    return this.act(id, request, (game, seat) => decideMove(game, seat, input));
  }

  roll(id: string, value: number | undefined, request: WriteRequest): Promise<Written> {
    const decide = (game: Game, seat: Seat): Decision => decideRoll(game, seat, value, this.random);
    return this.act(id, request, decide, (game) => checkRollValue(game, value));
  }

  resign(id: string, request: WriteRequest): Promise<Written> {
    return this.act(id, request, decideResign);
  }

  offer(id: string, kind: OfferKind, accept: boolean | undefined, request: WriteRequest): Promise<Written> {
    return this.act(id, request, (game, seat) => {
      const forBoth = request.seat === undefined && seatsOf(game, request.caller).length === 2;
      return decideOffer(game, seat, { kind, accept, forBoth });
    });
  }

  join(id: string, caller: Caller, given: string | undefined, { seat, key, versions }: WriteRequest): Promise<Written> {
    const name = given === undefined ? undefined : checkName(given, 'name');
    return this.writer.write(id, key, {
      checkShape: (game) => checkSeatExists(game, seat),
      plan: (game, now) => {
        checkVersion(game, versions);
        return planOf(game, decideJoin(game, caller, { seat, name }), now);
      },
    });
  }

  rematch(id: string, { caller, key, versions }: WriteRequest): Promise<Written> {
    return this.writer.write(id, key, {
      plan: (game, now) => {
        const { seat } = actingSeat(game, caller);
        checkVersion(game, versions);
        if (game.rematchId !== null) return this.takeUpRematch(game.rematchId, caller, now);
        const next = begin(newGameId(), decideRematch(game, caller, now, this.random));
        const { changes } = planOf(game, { kind: 'rematched', seat, rematchId: next.id }, now);
        return { changes: [{ before: null, after: next }, ...changes], answer: next };
      },
    });
  }

  remove(id: string, { caller, versions }: WriteRequest): Promise<void> {
    return this.writer.remove(id, (game) => {
      checkMayDelete(game, caller);
      checkVersion(game, versions);
    });
  }

  /** Plays for the bot that was to move in `seen`; with no input, it rolls. A late reply is refused by its version. */
  playForBot(seen: Game, input: MoveInput | undefined): Promise<Written> {
    return this.writer.write(seen.id, undefined, {
      plan: (game, now) => {
        checkVersion(game, [[seen.version]]);
        const seat = game.seats[game.position.turn - 1];
        return planOf(
          game,
          input ? decideMove(game, seat, input) : decideRoll(game, seat, undefined, this.random),
          now,
        );
      },
    });
  }

  private act(
    id: string,
    request: WriteRequest,
    decide: (game: Game, seat: Seat) => Decision,
    checkShape?: (game: Game) => void,
  ): Promise<Written> {
    return this.writer.write(id, request.key, {
      checkShape: (game) => {
        checkSeatExists(game, request.seat);
        checkShape?.(game);
      },
      plan: (game, now) => {
        const seat = actingSeat(game, request.caller, request.seat);
        checkVersion(game, request.versions);
        return planOf(game, decide(game, seat), now);
      },
    });
  }

  private async takeUpRematch(id: string, caller: Caller | null, now: number): Promise<Plan> {
    const game = await this.log.find(id);
    if (!game) throw new Refusal('game-not-found', 'The rematch was deleted. Make a new game with POST /v1/games.');
    const isInvited = caller && !game.result && invitationsOf(game, caller).length > 0;
    return planOf(game, isInvited ? decideJoin(game, caller, {}) : null, now);
  }
}
