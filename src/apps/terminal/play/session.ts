import type { BotLevel, GameEntry, Seat } from '../../../api';
import type { Api } from '../api';
import type { Keyboard } from '../keyboard';
import type { Screen } from '../screen';

/** What every part of a dialogue works with. */
export interface Session {
  readonly api: Api;
  readonly screen: Screen;
  readonly keyboard: Keyboard;
  readonly serverUrl: string;
  /** The command line that takes a game up again. */
  readonly resumeCommand: (id: string) => string;
}

export interface PlayFlags {
  readonly bot?: BotLevel;
  /** True asks which game. */
  readonly resume?: string | true;
  readonly invite?: boolean;
  readonly join?: string;
}

export function ask({ screen, keyboard }: Session, question: string): Promise<string> {
  screen.say(question);
  return keyboard.readLine();
}

/** Asks until a number of the menu is typed. Gives the index of the choice; the way out comes after the last one. */
export async function choose(
  session: Session,
  title: string,
  choices: readonly string[],
  wayOut: string,
): Promise<number> {
  const lines = [...choices.map((choice) => `for ${choice}`), `to ${wayOut}`];
  for (;;) {
    const answer = await ask(session, [title, ...lines.map((line, index) => `${index + 1} ${line}`)].join('\n'));
    const chosen = lines.findIndex((_, index) => answer === String(index + 1));
    if (chosen >= 0) return chosen;
  }
}

/** The seats that this keyboard plays. A human seat without a player is at a shared table. */
export const ownSeats = ({ api }: Session, { players }: GameEntry): Seat[] =>
  players.filter(({ kind, playerId }) => kind === 'human' && (playerId === null || playerId === api.player?.id));

export const isOwnSeat = (session: Session, game: GameEntry, number: number | null): boolean =>
  ownSeats(session, game).some(({ seat }) => seat === number);
