import type { GlobalContext } from '../../platform/context.ts';

export interface LastBackup {
  nightly: boolean;
  /** When the newest good backup was taken, by hand or not. */
  madeAt: string | null;
  /** That backup went to another machine: a bucket or a network folder. */
  leftMachine: boolean;
  /** When an automatic backup last failed, if none has been made since. */
  failedAt: string | null;
}

export async function lastBackup({ db, config }: GlobalContext): Promise<LastBackup> {
  const newest = await db
    .selectFrom('backups')
    .distinctOn('failed')
    .select(['failed', 'startedAt', 'leftMachine'])
    .where('endedAt', 'is not', null)
    .where('kind', '<>', 'BEFORE_RESTORE')
    .where((eb) => eb.or([eb('failed', '=', false), eb('kind', '<>', 'MANUAL')]))
    .orderBy('failed')
    .orderBy('startedAt', 'desc')
    .execute();
  const made = newest.find(({ failed }) => !failed);
  const failure = newest.find(
    ({ failed, startedAt }) => failed && startedAt > (made?.startedAt ?? ''),
  );
  return {
    nightly: config.backup.nightly,
    madeAt: made?.startedAt ?? null,
    leftMachine: made?.leftMachine ?? false,
    failedAt: failure?.startedAt ?? null,
  };
}
