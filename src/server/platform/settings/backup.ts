import { join, resolve } from 'node:path';
import * as z from 'zod';
import { OperatorError } from '../operator-error.ts';
import type { S3Settings } from './s3.ts';

export const BackupVariables = z.object({
  BACKUP_NIGHTLY: z.enum(['on', 'off']).optional(),
  BACKUP_BEFORE_MIGRATION: z.enum(['on', 'off']).default('on'),
  BACKUP_HOUR: z.coerce.number().int().min(0).max(23).default(3),
  BACKUP_KEEP_DAYS: z.coerce.number().int().min(1).max(366).default(7),
  BACKUP_KEEP_WEEKS: z.coerce.number().int().min(0).max(520).default(4),
  BACKUP_DIR: z.string().optional(),
  BACKUP_S3_BUCKET: z
    .string()
    .regex(/^[\w.-]+$/, 'Must be a bucket’s name')
    .optional(),
  BACKUP_S3_ENDPOINT: z
    .url({ protocol: /^https?$/, error: 'Must start with http:// or https://' })
    .optional(),
  BACKUP_S3_REGION: z.string().default('us-east-1'),
  BACKUP_S3_ACCESS_KEY_ID: z.string().optional(),
  BACKUP_S3_SECRET_ACCESS_KEY: z.string().optional(),
});

type Given = z.output<typeof BackupVariables> & { DATA_DIR: string; DATABASE_URL?: string };

export interface BackupSettings {
  nightly: boolean;
  beforeMigration: boolean;
  /** In the first clinic's zone. */
  hour: number;
  keep: { days: number; weeks: number };
  folder: string;
  /** Takes the automatic backups in place of the folder. */
  s3: S3Settings | undefined;
}

export function backupSettings(given: Given): BackupSettings {
  const s3 = backupBucket(given);
  const isExpected = !given.DATABASE_URL || Boolean(given.BACKUP_DIR ?? s3);
  return {
    nightly: given.BACKUP_NIGHTLY ? given.BACKUP_NIGHTLY === 'on' : isExpected,
    beforeMigration: given.BACKUP_BEFORE_MIGRATION === 'on',
    hour: given.BACKUP_HOUR,
    keep: { days: given.BACKUP_KEEP_DAYS, weeks: given.BACKUP_KEEP_WEEKS },
    folder: resolve(given.BACKUP_DIR ?? join(given.DATA_DIR, 'backups')),
    s3,
  };
}

function backupBucket(given: Given): S3Settings | undefined {
  const needed = [
    'BACKUP_S3_BUCKET',
    'BACKUP_S3_ACCESS_KEY_ID',
    'BACKUP_S3_SECRET_ACCESS_KEY',
  ] as const;
  const missing = needed.filter((name) => !given[name]);
  if (missing.length === needed.length && !given.BACKUP_S3_ENDPOINT) return undefined;
  if (missing.length > 0) {
    throw new OperatorError(`Check the settings. Backups to S3 also need ${missing.join(', ')}.`);
  }
  const region = given.BACKUP_S3_REGION;
  return {
    endpoint: given.BACKUP_S3_ENDPOINT?.replace(/\/+$/, '') ?? `https://s3.${region}.amazonaws.com`,
    bucket: given.BACKUP_S3_BUCKET!,
    region,
    accessKeyId: given.BACKUP_S3_ACCESS_KEY_ID!,
    secretAccessKey: given.BACKUP_S3_SECRET_ACCESS_KEY!,
  };
}
