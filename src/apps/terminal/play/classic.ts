import { ClientError } from '../errors';
import { playGame } from './play-game';
import { resumeGame } from './resume';
import type { PlayFlags, Session } from './session';

const type = 'connect-four';

/** The dialogue of `turnhall play classic`. */
export async function playClassic(session: Session, { bot, resume }: PlayFlags): Promise<void> {
  const resumed = resume && (await resumeGame(session, resume, type));
  const game = resumed || (await session.api.create({ type, players: [{}, { bot }] }));
  if (game.type !== type) throw new ClientError(`Game ${game.id} is not Connect Four. Resume it without "classic".`);
  await playGame(session, game, { style: 'letters', isPlain: true });
}
