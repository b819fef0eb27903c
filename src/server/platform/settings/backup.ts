import * as z from 'zod';

export const BackupVariables = z.object({});

export type BackupSettings = object;

export function backupSettings(_given: object): BackupSettings | undefined {
  return undefined;
}
