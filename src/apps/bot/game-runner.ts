import { randomInt } from 'node:crypto';
import { ApiError, isRefusal, refusalOf, type Client, type Game } from '../../client';
import { printable } from '../terminal/screen';
import { ProgramFault, within, type Program } from './program';
import { makeQuestion, MoveHistory } from './question';

export const LONGEST_WAIT = 50;
/** A program that answers within this time is not worth a request to watch its game meanwhile. */
const QUICK_ANSWER_MS = 100;
/** A timeout is the program's own unless more than this was lost elsewhere, as in an outage. */
const MAX_LAG_MS = 500;

/** A seat that a program plays. */
export interface ProgramSeat {
  /** Acts for the seat. */
  readonly client: Client;
  readonly program: () => Program;
}

export interface Fault {
  readonly seat: number;
  /** What its program did, such as "ran out of time". */
  readonly what: string;
}

const gameMovedOn = refusalOf('stale-version', 'game-finished', 'not-your-turn');

function describeBadLine(line: string): string {
  const quoted = printable(JSON.stringify([...line].slice(0, 60).join('')));
  return /^\d[\d\sx:-]*$/i.test(line) ? `played an illegal move: ${quoted}` : `wrote an unreadable line: ${quoted}`;
}

/** Follows one game, and plays the turns of the seats that have programs. */
export class GameRunner {
  /** The latest version that was not finished. */
  private lastUnfinished: Game;
  private thinkingMs = 0;

  constructor(
    private readonly client: Client,
    /** The latest version seen. */
    public game: Game,
    /** Gives the seat to move, if a program plays it. */
    private readonly seatToMove: (game: Game) => ProgramSeat | undefined,
    private readonly history = new MoveHistory(client),
  ) {
    this.lastUnfinished = game;
  }

  /** Returns when the game is over, or with the fault by which a program should lose it. */
  async run(): Promise<Fault | undefined> {
    while (this.game.status !== 'finished') {
      const [seat, turn] = [this.seatToMove(this.game), this.game.turn];
      this.thinkingMs = 0;
      try {
        if (!seat) await this.awaitChange();
        else if (this.game.type === 'snakes-and-ladders') await this.roll(seat);
        else await this.move(seat);
      } catch (error) {
        if (error instanceof ProgramFault && turn) return { seat: turn, what: error.message };
        throw error;
      }
    }
    return this.ownTimeout();
  }

  private see(game: Game): void {
    this.game = game;
    if (game.status !== 'finished') this.lastUnfinished = game;
  }

  private async awaitChange(signal?: AbortSignal): Promise<undefined> {
    const { id, version } = this.game;
    this.see(await this.client.getGame(id, { afterVersion: version, wait: LONGEST_WAIT, signal }));
  }

  /** False if the game had changed. */
  private async write(request: Promise<Game>): Promise<boolean> {
    const answer = await request.catch(gameMovedOn);
    this.see(answer instanceof ApiError ? await this.client.getGame(this.game.id) : answer);
    return !(answer instanceof ApiError);
  }

  private async roll({ client }: ProgramSeat): Promise<void> {
    const { id, version, options } = this.game;
    const value = 'dice' in options && options.dice === 'manual' ? randomInt(1, 7) : undefined;
    await this.write(client.rollDice(id, { value, expectedVersion: version }));
  }

  private async move({ client, program }: ProgramSeat): Promise<void> {
    const { id } = this.game;
    const moves = await this.history.of(this.game);
    const notation = await this.awaitAnswer(program().ask(makeQuestion(this.game, moves)));
    // After an offer the answer still holds. After a takeback it does not.
    while (notation !== undefined && this.game.status === 'playing' && (await this.history.of(this.game)) === moves) {
      const request = client.postMove(id, { notation, expectedVersion: this.game.version }).catch((error: unknown) => {
        const isBadLine = isRefusal(error, 'illegal-move', 'ambiguous-move', 'invalid-request');
        throw isBadLine ? new ProgramFault(describeBadLine(notation)) : error;
      });
      if (await this.write(request)) return;
    }
  }

  /** Gives nothing if the game ends first. The server says when time is up, so the two clocks need not agree. */
  private async awaitAnswer(answer: Promise<string>): Promise<string | undefined> {
    const askedAt = performance.now();
    let line = await within(QUICK_ANSWER_MS, answer);
    while (line === undefined && this.game.status !== 'finished') {
      const watch = new AbortController();
      line = await Promise.race([answer, this.awaitChange(watch.signal)]).finally(() => watch.abort());
    }
    this.thinkingMs = performance.now() - askedAt;
    return line;
  }

  private ownTimeout(): Fault | undefined {
    const { winner, reason } = this.game.result ?? {};
    const loser = this.lastUnfinished.players.find(({ seat, left }) => seat !== winner && !left);
    if (reason !== 'timeout' || !loser || !this.seatToMove({ ...this.game, turn: loser.seat })) return undefined;
    const isOwn = this.thinkingMs + MAX_LAG_MS >= (loser.remainingMs ?? 0);
    return isOwn ? { seat: loser.seat, what: 'ran out of time' } : undefined;
  }
}
