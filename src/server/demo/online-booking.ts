import { bookOnline, findOpenSlot, listOpenDays } from '../features/online-booking/index.ts';
import { enterClinic, type ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';

const NOTES = [
  'Turned my ankle on a trail run, and it is still swollen.',
  'Lower back has gone again after moving house.',
  'Shoulder wakes me at night.',
];

/** Turns online booking on, and lets a few clients who had nothing ahead use it. */
export async function addDemoOnlineBooking(owner: ClinicContext, demo: DemoClinic): Promise<void> {
  const ctx = await enterClinic(owner, owner.clinic.id, null);
  const { db } = ctx;
  await db.updateTable('clinics').set({ onlineBooking: true }).execute();
  const { id: serviceId } = await db
    .selectFrom('services')
    .select('id')
    .where('name', '=', 'Initial assessment')
    .executeTakeFirstOrThrow();
  const expected = db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'sessionId')
    .select('clientId')
    .where('start', '>', demo.today);
  const clients = await db
    .selectFrom('clients')
    .select(['id', 'email'])
    .where((eb) => eb.and({ archived: false, deceased: false }))
    .where('email', 'is not', null)
    .where('id', 'not in', expected)
    .orderBy('sortName')
    .limit(NOTES.length)
    .execute();

  const search = { serviceId, isClass: false };
  const { days } = await listOpenDays(ctx, search);
  for (const [index, { id: clientId, email }] of clients.entries()) {
    const time = days[index]?.times[0];
    if (!time) return;
    const { slot } = await findOpenSlot(ctx, search, time.start);
    await bookOnline(ctx, { clientId, serviceId, slot, note: NOTES[index] }, { email: email! });
  }
}
