import { addDays, wallClockInstant } from '../../shared/time.ts';
import { addToWaitList, setStatusAsClient } from '../features/diary/index.ts';
import { acceptOffer, declineOffer, listOffers, offerFreedTime } from '../features/offers/index.ts';
import { enterClinic, type ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { DEMO_CLIENT_EMAIL } from './portal.ts';

const NOTES = [
  'Works from home, and can come at short notice.',
  'Knee is stiffer since the last visit.',
  'Wants to be seen before a half marathon.',
];

/** Yesterday two clients cancelled. The first time was taken within the hour; the second is open. */
export async function addDemoOffers(owner: ClinicContext, demo: DemoClinic): Promise<void> {
  const ctx = await enterClinic(owner, owner.clinic.id, null);
  const at = (time: string, daysAgo = 1): ClinicContext => ({
    ...ctx,
    now: wallClockInstant(addDays(demo.today, -daysAgo), time, ctx.clinic.timeZone),
  });
  const [first, second] = await followUpsAhead(ctx, demo);
  if (!first || !second) return;

  const waiters = demo.clients.filter(({ email, deceased }) => email && !deceased).slice(-20);
  for (const [index, note] of NOTES.entries()) {
    const entry = { clientId: waiters[index]!.id, serviceId: first.serviceId, note };
    await addToWaitList(at('11:00', 4 + index), entry);
  }
  /** Resolves to the offer made to the nth of those. */
  async function free(id: string, time: string, nth: number): Promise<string | undefined> {
    const then = at(time);
    await setStatusAsClient(then, { id, status: 'CANCELLED', reason: 'Called in to work' }, {});
    while (await offerFreedTime({ ...then, now: then.now.add({ minutes: 5 }) }));
    const { items } = await listOffers(then, { status: 'OPEN', page: 1, pageSize: 50 });
    return items.find(({ clientId }) => clientId === waiters[nth]!.id)?.id;
  }

  const accepted = await free(first.id, '09:12', 0);
  if (accepted) await acceptOffer(at('09:41'), accepted);
  const declined = await free(second.id, '16:20', 1);
  if (declined) await declineOffer(at('17:05'), declined, false);
}

function followUpsAhead(
  { db }: ClinicContext,
  { today }: DemoClinic,
): Promise<{ id: string; serviceId: string }[]> {
  return db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'sessionId')
    .innerJoin('services', 'services.id', 'serviceId')
    .innerJoin('clients', 'clients.id', 'clientId')
    .select(['appointments.id', 'serviceId'])
    .where((eb) => eb.and({ 'services.name': 'Follow-up', status: 'BOOKED', squeezeIn: false }))
    .where('clients.email', '!=', DEMO_CLIENT_EMAIL)
    .where('start', '>', addDays(today, 4))
    .orderBy('start')
    .orderBy('clients.sortName')
    .limit(2)
    .execute();
}
