import type { Game } from '../../../api';
import { playGame } from './play-game';
import { resumeGame } from './resume';
import { joinGame, startAgain, startGame } from './seating';
import { ask, choose, type PlayFlags, type Session } from './session';
import type { Look } from './view';

const LOOK: Look = { style: 'grid', isPlain: false };

async function wantsToPlayAgain(session: Session): Promise<boolean> {
  for (;;) {
    const answer = await ask(session, 'Play again? (y/n)');
    if (/^(y|yes|n|no)$/i.test(answer)) return /^y/i.test(answer);
  }
}

async function playRounds(session: Session, first: Game): Promise<void> {
  let game = await playGame(session, first, LOOK);
  while (await wantsToPlayAgain(session)) game = await playGame(session, await startAgain(session, game), LOOK);
}

/** The dialogue of `turnhall play`. */
export async function playFromMenu(session: Session, flags: PlayFlags): Promise<void> {
  const types = await session.api.gameTypes();
  const resumed = flags.resume && (await resumeGame(session, flags.resume));
  const first = flags.join ? await joinGame(session, flags.join) : resumed;
  if (first) await playRounds(session, first);

  const names = types.map(({ name }) => name);
  for (;;) {
    const chosen = types.at(await choose(session, 'Select your game.', names, 'quit the program'));
    if (!chosen) return;
    await playRounds(session, await startGame(session, chosen.type, flags));
  }
}
