import { Command } from 'commander';
import { signIn } from '../../apps/terminal/sign-in';
import { runClient, serverUrl, wholeNumber } from './client';

interface Flags {
  readonly server: string;
  readonly maxGames: number;
  readonly from?: string;
}

async function runBot(command: string[], { server, maxGames, from }: Flags): Promise<void> {
  const { Bot } = await import('../../apps/bot/bot.js');
  await runClient({ server, db: '' }, async ({ client, screen, stop }) => {
    const { id: playerId, token } = await signIn(client);
    await new Bot(client.with({ token }), screen, { playerId, command, maxGames, from }, stop).run();
  });
}

export const botCommand = (): Command =>
  new Command('bot')
    .description('play on a server with a program that reads a game and writes a move, a line each')
    .usage('--server <url> [options] -- <command...>')
    .argument('<command...>', 'the program and its arguments')
    .requiredOption('--server <url>', "the server; the player is TURNHALL_TOKEN's, else the console's own", serverUrl)
    .option('--max-games <number>', 'accept no more games than this at once', wholeNumber(1, 1000), 8)
    .option('--from <player-id>', 'accept only games in which this player sits')
    .action(runBot);
