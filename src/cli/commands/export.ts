import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { Api } from '../../apps/terminal/api';
import { exportGames } from '../../apps/terminal/pdn/export-games';
import { UserError } from '../user-error';
import { gameId, runClient, withWhereabouts, type Whereabouts } from './client';

async function exportPdn(ids: string[], flags: Whereabouts): Promise<void> {
  // A server would make an empty database, and then find no game in it.
  if (!flags.server && !existsSync(flags.db)) {
    throw new UserError(`There is no database at ${flags.db}. Give --db or --server.`);
  }
  await runClient(flags, async ({ connection, screen }) => {
    if (!(await exportGames(new Api(connection), screen, ids))) process.exitCode = 1;
  });
}

export const exportCommand = (): Command =>
  withWhereabouts(new Command('export'))
    .description('write Checkers games to standard output as PDN')
    .argument('<id...>', 'the games to write', (text: string, ids: string[] = []) => [...ids, gameId(text)])
    .action(exportPdn);
