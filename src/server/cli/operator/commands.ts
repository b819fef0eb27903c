import type { Platform } from '../../platform/platform.ts';
import { approveClinicCommand, listClinicsCommand } from './clinics.ts';
import { resetUserCommand } from './users.ts';

/** The commands that work while a server runs. Each resolves to the text to print. */
const COMMANDS = {
  'clinics list': listClinicsCommand,
  'clinics approve': approveClinicCommand,
  'users reset': resetUserCommand,
};

type Commands = typeof COMMANDS;
export type Order = {
  [Name in keyof Commands]: { command: Name; input: Parameters<Commands[Name]>[1] };
}[keyof Commands];

export function carryOut(platform: Platform, { command, input }: Order): Promise<string> {
  return COMMANDS[command](platform, input as never);
}
