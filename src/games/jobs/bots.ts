import { seatToMove, usesDice, type Game } from '../model/game';
import type { GameLog } from '../service/log';
import type { Referee } from '../service/referee';
import { Refusal } from '../model/refusal';
import type { BotLevel, Search } from '../ports/search';
import { hasPerson } from '../service/summary';

/** Games between bots beyond this many wait for a later sweep. One with dice needs no search, and never waits. */
const MAX_BOT_GAMES = 32;

/** Moves for bots. A turn that fails is simply still due, and the sweep brings it up again. */
export class Bots {
  private readonly thinking = new Map<string, { readonly version: number; readonly stop: AbortController }>();
  private isStopped = false;

  constructor(
    log: GameLog,
    private readonly referee: Referee,
    private readonly search: Search,
    private readonly report: (error: unknown) => void,
  ) {
    log.onChange((id, game) => this.consider(id, game));
  }

  /** The games in which a bot is thinking. */
  get busyIds(): string[] {
    return [...this.thinking.keys()];
  }

  /** Starts a bot's turn if one is due, and drops any search that the game has left behind. */
  consider(id: string, game: Game | null): void {
    const earlier = this.thinking.get(id);
    if (earlier && game && earlier.version >= game.version) return;
    earlier?.stop.abort();
    this.thinking.delete(id);

    const level = game && seatToMove(game)?.botLevel;
    if (!level || this.isStopped) return;
    if (!earlier && !hasPerson(game) && !usesDice(game) && this.thinking.size >= MAX_BOT_GAMES) return;
    const turn = { version: game.version, stop: new AbortController() };
    this.thinking.set(id, turn);
    void this.play(game, level, turn.stop.signal).finally(() => {
      if (this.thinking.get(id) === turn) this.thinking.delete(id);
    });
  }

  stop(): void {
    this.isStopped = true;
    for (const { stop } of this.thinking.values()) stop.abort();
  }

  private async play(game: Game, level: BotLevel, signal: AbortSignal): Promise<void> {
    try {
      const turn = { state: game.position.state, level, personWaits: hasPerson(game) };
      await this.referee.playForBot(game, usesDice(game) ? undefined : await this.search.chooseMove(turn, signal));
    } catch (error) {
      const isOvertaken = error instanceof Refusal && ['stale-version', 'game-not-found'].includes(error.code);
      if (!signal.aborted && !isOvertaken) this.report(error);
    }
  }
}
