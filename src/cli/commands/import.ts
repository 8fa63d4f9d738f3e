import { Command } from 'commander';
import { FileImport } from '../../apps/terminal/import-files';
import { signIn } from '../../apps/terminal/sign-in';
import { splitIntoPieces } from '../../games/service/import/pieces';
import { runClient, withTarget, type Target } from './client';

const importFiles = (files: string[], flags: Target): Promise<void> =>
  runClient(flags, async ({ client, screen }) => {
    const token = flags.server && (await signIn(client)).token;
    if (!(await new FileImport(client.with({ token }), screen, splitIntoPieces).run(files))) process.exitCode = 1;
  });

export const importCommand = (): Command =>
  withTarget(new Command('import'))
    .description('make a Checkers game of each record in PDN files, and print its id, file and record number')
    .argument('<file...>', 'the files to read')
    .action(importFiles);
