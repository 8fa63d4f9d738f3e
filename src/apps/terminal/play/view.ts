import type { Game, TextStyle } from '../../../api';
import { count } from '../count';
import { refusalOf, Refused } from '../errors';
import { paintBoard } from './colours';
import { newsOf } from './news';
import { isOwnSeat, type Session } from './session';

export interface Look {
  readonly style: TextStyle;
  /** No colour, and the screen is never cleared. */
  readonly isPlain: boolean;
}

/** Shows one game, version after version. */
export class View {
  private shown: Game | undefined;

  constructor(
    private readonly session: Session,
    private readonly look: Look,
  ) {}

  /** Ends with the game's message: under a board if that has changed, else alone. */
  async show(game: Game): Promise<void> {
    const { screen } = this.session;
    const before = this.shown;
    this.shown = game;
    // Several seats may have moved since the last look.
    for (let ply = (before ?? game).ply + 1; ply < game.ply; ply++) await this.showBoard(game, ply);

    if (game.status === 'finished' && !this.look.isPlain) screen.clear();
    if (before && before.version !== game.version) this.tellNews(game);
    if (!before && game.status === 'waiting') this.showInvitation(game);
    if (!before && !game.result && game.turnSeconds !== null) {
      screen.note(`This game has a clock: a turn that takes over ${count(game.turnSeconds, 'second')} loses it.`);
    }

    const isSameBoard = before?.ply === game.ply && before.status === game.status && before.turn === game.turn;
    if (isSameBoard || game.status === 'waiting') screen.say(game.message);
    else await this.showBoard(game, game.ply);
  }

  private async showBoard({ id, type }: Game, ply: number): Promise<void> {
    const board = await this.session.api.board(id, this.look.style, ply).catch(refusalOf('invalid-request'));
    // That ply has just been taken back, which the next version will show.
    if (board instanceof Refused) return;
    this.session.screen.say(board.trimEnd(), this.look.isPlain ? undefined : (text) => paintBoard(type, text));
  }

  private tellNews(game: Game): void {
    const { kind, seat } = game.lastEvent;
    const news = newsOf(game);
    if (news && !(kind === 'moved' && isOwnSeat(this.session, game, seat))) this.session.screen.note(news);
  }

  private showInvitation({ id }: Game): void {
    const { screen, serverUrl } = this.session;
    screen.say(`Your opponent can open ${serverUrl}/#/games/${id}`);
    screen.say(`or run: turnhall play --server ${serverUrl} --join ${id}`);
  }
}
