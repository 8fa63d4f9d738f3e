import { Command } from 'commander';
import { backUp } from '../../storage/sqlite/backup';
import { databaseOption } from '../settings';

export const backupCommand = (): Command =>
  new Command('backup')
    .description('copy the database to a new file, also while a server uses it')
    .argument('<file>', 'the file to make')
    .addOption(databaseOption())
    .action((file: string, { db }: { db: string }) => {
      backUp(db, file);
      console.log(`Backed up ${db} to ${file}`);
    });
