#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { readConfig } from '../platform/config.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { VERSION } from '../platform/version.ts';
import { demo } from './demo.ts';
import { migrate } from './migrate.ts';
import { operate } from './operator/operate.ts';
import { printable } from './operator/terminal.ts';
import { serve } from './serve.ts';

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
  .action(() => demo(readConfig(process.env)));

kinehub
  .command('migrate')
  .description('bring the database up to date, and exit')
  .action(() => migrate(readConfig(process.env)));

const clinics = kinehub.command('clinics').description('list and approve clinics');

clinics
  .command('list')
  .description('list every clinic, with its state and its managers')
  .option('--json', 'print JSON in place of a table', false)
  .action((input: { json: boolean }) =>
    operate(readConfig(process.env), { command: 'clinics list', input }),
  );

clinics
  .command('approve')
  .description('let a new clinic start work, under SIGNUP=approval')
  .argument('<clinic>', 'its id, its name, or its manager’s e-mail address')
  .action((clinic: string) =>
    operate(readConfig(process.env), { command: 'clinics approve', input: { clinic } }),
  );

kinehub
  .command('users')
  .description('help a user who is locked out')
  .command('reset')
  .description('sign a user out, turn off their two-factor, and print a code for a new password')
  .argument('<email>', 'the address that they log in with')
  .option('--keep-two-factor', 'only require a new password', false)
  .action((email: string, options: { keepTwoFactor: boolean }) =>
    operate(readConfig(process.env), { command: 'users reset', input: { email, ...options } }),
  );

try {
  if (existsSync('.env')) process.loadEnvFile();
  await kinehub.parseAsync();
} catch (error) {
  const isExpected = error instanceof OperatorError || 'syscall' in Object(error);
  console.error(isExpected ? `kinehub: ${printable((error as Error).message)}` : error);
  process.exit(1);
}
