#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Command } from 'commander';
import { readConfig } from '../platform/config.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { VERSION } from '../platform/version.ts';
import type { Order } from './operator/commands.ts';
import { printable } from './operator/terminal.ts';
import { serve } from './serve.ts';

// Each command loads its code when it is run, so that `serve` can open the database meanwhile.
async function operate(order: Order): Promise<void> {
  await (await import('./operator/operate.ts')).operate(readConfig(process.env), order);
}

const kinehub = new Command('kinehub')
  .description('The software that a physiotherapy clinic runs on.')
  .version(VERSION)
  .addHelpText('afterAll', '\nSettings come from environment variables or a .env file.');

kinehub
  .command('serve')
  .description('migrate the database, then serve the panel and the API')
  .action(() => serve(readConfig(process.env)));

kinehub
  .command('demo')
  .description('serve a lived-in clinic of invented people, from a data folder of its own')
  .action(async () => (await import('./demo.ts')).demo(readConfig(process.env)));

kinehub
  .command('migrate')
  .description('bring the database up to date, and exit')
  .action(async () => (await import('./migrate.ts')).migrate(readConfig(process.env)));

kinehub
  .command('backup')
  .description('write every clinic’s data, the uploads and the secret key to one file')
  .argument('<file>', 'the zip to write, such as kinehub-backup.zip')
  .addHelpText('after', '\nThe server may be running. Whoever has the file can read every record.')
  .action((file: string) => operate({ command: 'backup', input: { file: resolve(file) } }));

kinehub
  .command('restore')
  .description('check a backup, then load it into the embedded database or DATABASE_URL')
  .argument('<file>', 'a backup of this or an earlier release, from either database')
  .option('--force, --overwrite', 'replace the data that is here, after backing it up', false)
  .option('--check', 'only check the file, and change nothing', false)
  .addHelpText('after', '\nStop the server first. A restore that fails leaves what was there.')
  .action(async (file: string, options: { overwrite: boolean; check: boolean }) =>
    (await import('./restore.ts')).restore(readConfig(process.env), resolve(file), options),
  );

kinehub
  .command('export')
  .description('write one clinic’s records as a zip of CSV, JSON and files, for other software')
  .argument('<file>', 'the zip to write, such as clinic.zip')
  .option('--clinic <clinic>', 'where there are several: its id, name or manager’s e-mail address')
  .action((file: string, { clinic }: { clinic?: string }) =>
    operate({ command: 'export', input: { file: resolve(file), clinic } }),
  );

const clinics = kinehub.command('clinics').description('list and approve clinics');

clinics
  .command('list')
  .description('list every clinic, with its state and its managers')
  .option('--json', 'print JSON in place of a table', false)
  .action((input: { json: boolean }) => operate({ command: 'clinics list', input }));

clinics
  .command('approve')
  .description('let a new clinic start work, under SIGNUP=approval')
  .argument('<clinic>', 'its id, its name, or its manager’s e-mail address')
  .action((clinic: string) => operate({ command: 'clinics approve', input: { clinic } }));

kinehub
  .command('users')
  .description('help a user who is locked out')
  .command('reset')
  .description('sign a user out, turn off their two-factor, and print a code for a new password')
  .argument('<email>', 'the address that they log in with')
  .option('--keep-two-factor', 'only require a new password', false)
  .action((email: string, options: { keepTwoFactor: boolean }) =>
    operate({ command: 'users reset', input: { email, ...options } }),
  );

try {
  if (existsSync('.env')) process.loadEnvFile();
  await kinehub.parseAsync();
} catch (error) {
  const isExpected = error instanceof OperatorError || 'syscall' in Object(error);
  console.error(isExpected ? `kinehub: ${printable((error as Error).message)}` : error);
  process.exit(1);
}
