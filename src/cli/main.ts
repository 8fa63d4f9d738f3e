#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { DatabaseFileError } from '../storage/errors';
import { backupCommand } from './commands/backup';
import { serveCommand } from './commands/serve';
import { UserError } from './user-error';

const { version, description } = JSON.parse(readFileSync(join(__dirname, '../../package.json'), 'utf8')) as {
  version: string;
  description: string;
};

const program = new Command('turnhall').description(description).version(version);
for (const command of [serveCommand(), backupCommand()]) program.addCommand(command);

program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof UserError || error instanceof DatabaseFileError ? `error: ${error.message}` : error);
  process.exitCode = 1;
});
