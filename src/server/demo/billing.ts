import { sql } from 'kysely';
import { addDays, wallClockInstant } from '../../shared/time.ts';
import { followAppointments, updateBillingSettings } from '../features/billing/index.ts';
import { enterClinic, type ClinicContext } from '../platform/context.ts';
import { billVisits, remit } from './billing/bill-visits.ts';
import { addDemoPrices } from './billing/prices.ts';
import { STORIES, type Scene } from './billing/stories.ts';
import { sellPacks } from './billing/vouchers.ts';
import { seededChance } from './chance.ts';
import type { DemoClinic } from './demo-clinic.ts';

// How many days ago each run of billing ends: week by week, and lately day by day.
const RUNS = [...Array.from({ length: 26 }, (_, week) => 182 - 7 * week), 6, 5, 4, 3, 2, 1, 0];
const PACKS_SOLD = 56;
const LOCKED = 90;

export async function addDemoBilling(owner: ClinicContext, demo: DemoClinic): Promise<void> {
  const chance = seededChance(61);
  const products = await addDemoPrices(owner);
  const packVisits: { id: string; date: string }[] = [];
  let from: string | undefined;

  for (const daysAgo of RUNS) {
    // The triggers' plans were made for smaller tables, and nothing renews them within a transaction.
    await sql`discard plans`.execute(owner.db);
    const to = addDays(demo.today, -daysAgo);
    const now = daysAgo > 0 ? wallClockInstant(to, '19:30', owner.clinic.timeZone) : owner.now;
    // Without the owner's actor, since a manager may see no invoice.
    const then = { ...owner, now, actor: undefined };
    const as = ({ id }: { id: string }): Promise<ClinicContext> =>
      enterClinic(then, owner.clinic.id, id);
    const desk = await as(demo.staff[0]!);
    const office = await as(demo.practitioners[0]!);

    const used = packVisits.filter(({ date }) => date >= (from ?? '') && date <= to);
    if (used.length > 0)
      await followAppointments(
        desk,
        used.map(({ id }) => id),
      );
    await billVisits(desk, chance, { from, to, daysAgo });
    if (daysAgo % 28 === 14) await remit(office, addDays(to, -21), chance);
    if (daysAgo === PACKS_SOLD) packVisits.push(...(await sellPacks(desk, to)));
    const scene: Scene = { desk, office, demo, products, today: to };
    await STORIES[daysAgo]?.(scene);
    from = addDays(to, 1);
  }
  await updateBillingSettings(owner, {
    lockedBefore: `${addDays(demo.today, -LOCKED).slice(0, 8)}01`,
  });
}
