import { Temporal } from 'temporal-polyfill';
import { asOwner } from '../database.ts';
import { progress } from '../print.ts';
import type { Settings } from '../server.ts';
import { copyClinic } from './copy-clinic.ts';
import { fill } from './fill.ts';
import { inLanes } from './lanes.ts';
import { signUpClinic, TIME_ZONE } from './sign-up.ts';
import type { Size } from './sizes.ts';
import { withoutIndexes } from './without-indexes.ts';

export const clinicToday = (): string => Temporal.Now.plainDateISO(TIME_ZONE).toString();

/** Fills an empty database, and resolves to the day that its diary is built around. */
export async function seed(settings: Settings, size: Size): Promise<string> {
  const today = clinicToday();
  const clinic = await signUpClinic(settings);
  await asOwner(settings, async (pool) => {
    await pool.query('create schema seed');
    await withoutIndexes(pool, async () => {
      await fill(pool, clinic, size, today);
      if (size.clinics > 1) await copyClinic(pool, size.clinics - 1);
    });
    await pool.query('drop schema seed cascade');
    progress('  vacuum');
    const { rows } = await pool.query<{ vacuum: string }>(`
      select format('vacuum (freeze, analyze) %I', tablename) as vacuum
      from pg_tables where schemaname = 'public'`);
    await inLanes(
      pool,
      rows.map(({ vacuum }) => vacuum),
    );
    await pool.query('checkpoint');
  });
  return today;
}
