import { resolve } from 'node:path';
import { Argument, Command, Option } from 'commander';
import type { BotLevel } from '../../api';
import { Api } from '../../apps/terminal/api';
import { EndOfInput } from '../../apps/terminal/errors';
import { Keyboard } from '../../apps/terminal/keyboard';
import { playClassic } from '../../apps/terminal/play/classic';
import { playFromMenu } from '../../apps/terminal/play/menu';
import type { PlayFlags } from '../../apps/terminal/play/session';
import { signIn } from '../../apps/terminal/sign-in';
import { UserError } from '../user-error';
import { gameId, runClient, withWhereabouts, type Whereabouts } from './client';

const BOT_LEVELS: readonly BotLevel[] = ['easy', 'medium', 'hard', 'expert'];

type Mode = 'classic' | undefined;
type Flags = PlayFlags & Whereabouts;

const quoteForShell = (word: string): string =>
  /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** The flags that find the same games again. */
function whereaboutsFlags({ db, server }: Flags, command: Command): string[] {
  if (server) return ['--server', server];
  return command.getOptionValueSource('db') === 'default' ? [] : ['--db', resolve(db)];
}

function checkFlags(mode: Mode, { invite, join, server }: Flags): void {
  if (!invite && !join) return;
  const flag = invite ? '--invite' : '--join';
  if (mode) throw new UserError(`The classic game has no ${flag}. Leave out "classic".`);
  if (!server) throw new UserError(`${flag} needs --server URL: a server that both players can reach.`);
}

async function play(mode: Mode, flags: Flags, command: Command): Promise<void> {
  checkFlags(mode, flags);
  const words = ['turnhall', 'play', ...(mode ? [mode] : []), ...whereaboutsFlags(flags, command), '--resume'];
  const resumeCommand = (id: string): string => [...words, id].map(quoteForShell).join(' ');

  await runClient(flags, async ({ connection, screen, stop }) => {
    const api = new Api(connection, flags.server ? await signIn(connection) : undefined);
    const keyboard = new Keyboard(process.stdin, stop);
    try {
      const dialogue = mode ? playClassic : playFromMenu;
      await dialogue({ api, screen, keyboard, serverUrl: connection.url, resumeCommand }, flags);
    } catch (error) {
      if (!(error instanceof EndOfInput)) throw error;
    } finally {
      keyboard.close();
    }
  });
}

export const playCommand = (): Command =>
  withWhereabouts(new Command('play'))
    .description('play in the terminal; no running server is needed')
    .addArgument(new Argument('[mode]', 'one game of Connect Four for A and B, with no menu').choices(['classic']))
    .addOption(new Option('--bot <level>', 'a computer is the second player').choices(BOT_LEVELS))
    .addOption(
      new Option('--resume [id]', 'go on with a game; without an id, choose an unfinished one')
        .argParser(gameId)
        .conflicts('bot'),
    )
    .addOption(new Option('--invite', 'print a link, and wait for an opponent').conflicts(['bot', 'resume']))
    .addOption(
      new Option('--join <id>', 'take a seat in a game').argParser(gameId).conflicts(['bot', 'resume', 'invite']),
    )
    .action(play);
