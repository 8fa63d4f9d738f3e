import { Command } from 'commander';
import { Api } from '../../apps/terminal/api';
import { FileImport } from '../../apps/terminal/pdn/import-files';
import { signIn } from '../../apps/terminal/sign-in';
import { splitIntoPieces } from '../../games/service/pdn/pieces';
import { runClient, withWhereabouts, type Whereabouts } from './client';

const importFiles = (files: string[], flags: Whereabouts): Promise<void> =>
  runClient(flags, async ({ connection, screen }) => {
    const api = new Api(connection, flags.server ? await signIn(connection) : undefined);
    if (!(await new FileImport(api, screen, splitIntoPieces).run(files))) process.exitCode = 1;
  });

export const importCommand = (): Command =>
  withWhereabouts(new Command('import'))
    .description('make a Checkers game of each record in PDN files, and print its id, file and record number')
    .argument('<file...>', 'the files to read')
    .action(importFiles);
