#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { readConfig } from '../platform/config.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { VERSION } from '../platform/version.ts';
import { demo } from './demo.ts';
import { migrate } from './migrate.ts';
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

try {
  if (existsSync('.env')) process.loadEnvFile();
  await kinehub.parseAsync();
} catch (error) {
  const isExpected = error instanceof OperatorError || 'syscall' in Object(error);
  console.error(isExpected ? `kinehub: ${(error as Error).message}` : error);
  process.exit(1);
}
