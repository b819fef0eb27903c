import { backUpToFile, installationOf, type Report } from '../../features/backups/index.ts';
import type { Platform } from '../../platform/platform.ts';
import { approveClinicCommand, listClinicsCommand } from './clinics.ts';
import { exportCommand } from './export.ts';
import { resetUserCommand } from './users.ts';

/** The commands that work while a server runs. Each resolves to the text to print. */
const COMMANDS = {
  backup: (platform: Platform, { file }: { file: string }, report: Report) =>
    backUpToFile(installationOf(platform), file, report),
  export: exportCommand,
  'clinics list': listClinicsCommand,
  'clinics approve': approveClinicCommand,
  'users reset': resetUserCommand,
};

type Commands = typeof COMMANDS;
export type Order = {
  [Name in keyof Commands]: { command: Name; input: Parameters<Commands[Name]>[1] };
}[keyof Commands];

export function carryOut(
  platform: Platform,
  { command, input }: Order,
  report: Report,
): Promise<string> {
  return COMMANDS[command](platform, input as never, report);
}
