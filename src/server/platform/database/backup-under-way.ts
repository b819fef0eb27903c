import type { Platform } from '../platform.ts';

/** A backup that began longer ago and never ended was cut short. */
export const LONGEST_BACKUP = { hours: 6 };

/** A backup copies files after it has read the database, so none should be removed meanwhile. */
export async function isBackupUnderWay({ database, clock }: Platform): Promise<boolean> {
  const running = await database.db
    .selectFrom('backups')
    .select('id')
    .where('endedAt', 'is', null)
    .where('startedAt', '>', clock().subtract(LONGEST_BACKUP).toString())
    .executeTakeFirst();
  return running !== undefined;
}
