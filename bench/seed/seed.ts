import { Temporal } from 'temporal-polyfill';
import { asOwner } from '../database.ts';
import { progress } from '../print.ts';
import type { Settings } from '../server.ts';
import { copyClinic } from './copy-clinic.ts';
import { fill } from './fill.ts';
import { signUpClinic, TIME_ZONE } from './sign-up.ts';
import type { Size } from './sizes.ts';
import { withoutIndexes } from './without-indexes.ts';

export const clinicToday = (): string => Temporal.Now.plainDateISO(TIME_ZONE).toString();

/** Fills an empty database, and resolves to the day that its diary is built around. */
export async function seed(settings: Settings, size: Size): Promise<string> {
  const today = clinicToday();
  const clinic = await signUpClinic(settings);
  await asOwner(settings, async (db) => {
    await db.query(`set session_replication_role = replica; set synchronous_commit = off;
      set work_mem = '128MB'; set maintenance_work_mem = '256MB'`);
    await withoutIndexes(db, async () => {
      await fill(db, clinic, size, today);
      if (size.clinics > 1) await copyClinic(db, size.clinics - 1);
      await db.query('discard temp');
    });
    progress('  vacuum');
    await db.query('vacuum (freeze, analyze)');
    await db.query('checkpoint');
  });
  return today;
}
