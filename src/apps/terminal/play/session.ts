import type { BotLevel, Client, GameTypeEntry } from '../../../client';
import type { Keyboard } from '../keyboard';
import type { Screen } from '../screen';

/** What every part of a dialogue works with. */
export interface Session {
  readonly client: Client;
  /** Without a player, new games are shared tables. */
  readonly playerId?: string;
  readonly gameTypes: readonly GameTypeEntry[];
  readonly screen: Screen;
  readonly keyboard: Keyboard;
  /** The command line that resumes a game. */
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
