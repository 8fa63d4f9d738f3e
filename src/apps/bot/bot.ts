import { allGames, ApiError, ClientError, isMyTurn, mySeats, pause, refusalOf } from '../../client';
import type { Client, GameEntry, MyGamesQuery } from '../../client';
import type { Screen } from '../terminal/screen';
import { checkPlayer, checkStart } from './checks';
import { GameRunner, LONGEST_WAIT } from './game-runner';
import { Program } from './program';

/** A list answers at once while it has a game that is being dealt with, so it is read no more often than this. */
const TURN_CHECK_MS = 100;
const INVITATION_CHECK_MS = 500;
const AFTER_FAILURE_MS = 1000;
const MAX_UNREAD_ERROR_BYTES = 2 ** 20;

/** A program's standard error becomes ours. If nobody reads that, it is dropped rather than piled up. */
function passOnErrors(bytes: Buffer): void {
  if (process.stderr.writableLength < MAX_UNREAD_ERROR_BYTES) process.stderr.write(bytes);
}

export interface BotSettings {
  readonly playerId: string;
  readonly command: readonly string[];
  readonly maxGames: number;
  /** Accept only games in which this player sits. */
  readonly from?: string;
}

/** Plays for one player with a program, until it is stopped. */
export class Bot {
  private readonly games = new Map<string, Promise<void>>();
  private readonly failed = new AbortController();
  private readonly client: Client;
  private readonly stop: AbortSignal;

  constructor(
    client: Client,
    private readonly screen: Screen,
    private readonly settings: BotSettings,
    stop: AbortSignal,
  ) {
    this.stop = AbortSignal.any([stop, this.failed.signal]);
    this.client = client.with({ signal: this.stop, retryForMs: Infinity });
  }

  async run(): Promise<void> {
    const { command, from, playerId } = this.settings;
    await checkStart(command, 'The program');
    if (from !== undefined) await checkPlayer(this.client, from, '--from');
    this.screen.note(`Playing at ${this.client.url} as player ${playerId}`);
    try {
      await Promise.all([
        this.repeat(() => this.findTurns(), TURN_CHECK_MS),
        this.repeat(() => this.acceptInvitations(), INVITATION_CHECK_MS),
      ]);
    } finally {
      this.failed.abort();
      await Promise.allSettled(this.games.values());
    }
  }

  private async repeat(task: () => Promise<void>, pauseMs: number): Promise<never> {
    for (;;) {
      await task().catch((error: unknown) => this.outlive(error, ''));
      await pause(pauseMs, this.stop);
    }
  }

  /** Reports a failure, unless it is one that trying again cannot mend. */
  private async outlive(error: unknown, place: string): Promise<void> {
    if (!(error instanceof ClientError) || (error instanceof ApiError && error.status === 401)) throw error;
    this.screen.note(place + error.message);
    await pause(AFTER_FAILURE_MS, this.stop);
  }

  private async list({ wait, ...query }: MyGamesQuery): Promise<GameEntry[]> {
    const games = [];
    const page = (cursor?: string): ReturnType<Client['listMyGames']> =>
      this.client.listMyGames({ ...query, limit: 100, cursor, wait: cursor ? 0 : wait });
    for await (const game of allGames(page)) games.push(game);
    return games;
  }

  private async findTurns(): Promise<void> {
    for (const { id } of await this.list({ myTurn: true, wait: LONGEST_WAIT })) {
      if (this.games.has(id)) continue;
      const playing = this.play(id)
        .catch((error: unknown) => this.outlive(error, `${id}: `))
        .catch((error: unknown) => this.failed.abort(error))
        .finally(() => this.games.delete(id));
      this.games.set(id, playing);
    }
  }

  /** An invitation that is not accepted is left as it is: there may be room later, or a person may take it. */
  private async acceptInvitations(): Promise<void> {
    const { playerId, maxGames, from } = this.settings;
    const sitsIn = (game: GameEntry, id: string): boolean => mySeats(game, id).some(({ left }) => !left);
    const invitations = await this.list({ invited: true, wait: LONGEST_WAIT });
    const wanted = invitations.filter((game) => from === undefined || sitsIn(game, from)).reverse();
    if (wanted.length === 0) return;
    const unfinished = [...(await this.list({ status: 'waiting' })), ...(await this.list({ status: 'playing' }))];
    const room = maxGames - unfinished.filter((game) => sitsIn(game, playerId)).length;
    for (const { id, type } of wanted.slice(0, Math.max(0, room))) {
      const game = await this.client.joinGame(id).catch(refusalOf('game-not-found', 'game-finished', 'seat-taken'));
      if (!(game instanceof ApiError)) this.screen.say(`${id}: Joined a game of ${type}.`);
    }
  }

  private async play(id: string): Promise<void> {
    const { client, screen, settings } = this;
    const found = await client.getGame(id);
    // The list may be older than the game's last move.
    if (found.status === 'finished') return;
    let program: Program | undefined;
    const seat = { client, program: () => (program ??= new Program(settings.command, passOnErrors)) };
    const runner = new GameRunner(client, found, (game) => (isMyTurn(game, settings.playerId) ? seat : undefined));
    try {
      const fault = await runner.run();
      if (fault && runner.game.status !== 'finished') {
        screen.note(`${id}: Resigning, because the program ${fault.what}.`);
        runner.game = await client.resignGame(id, { seat: fault.seat });
      } else if (fault) screen.note(`${id}: The program ${fault.what}.`);
      screen.say(`${id}: ${runner.game.message}`);
    } finally {
      await program?.end();
    }
  }
}
