import { addDays } from '../../shared/time.ts';
import { bookAsClient, slotFinder, toIso } from '../features/diary/index.ts';
import { enterClinic, type ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { DEMO_CLIENT_EMAIL } from './portal.ts';

/** A call to try from both ends, and a visit far enough ahead to move or cancel. */
const VISITS = [
  { service: 'Video review', daysAhead: 0 },
  { service: 'Follow-up', daysAhead: 14 },
];
const DAYS_SEARCHED = 14;

/** The client whose link the demo prints books with Tomas, whose login it prints. */
export async function addDemoPortalVisits(owner: ClinicContext, demo: DemoClinic): Promise<void> {
  const ctx = await enterClinic(owner, owner.clinic.id, null);
  const { db, now } = ctx;
  const practitionerId = demo.practitioners.find(({ firstName }) => firstName === 'Tomas')!.id;
  const client = await db
    .selectFrom('clients')
    .select('id')
    .where('email', '=', DEMO_CLIENT_EMAIL)
    .executeTakeFirst();
  if (!client) return;

  for (const { service, daysAhead } of VISITS) {
    const { id: serviceId } = await db
      .selectFrom('services')
      .select('id')
      .where('name', '=', service)
      .executeTakeFirstOrThrow();
    const { find } = await slotFinder(ctx, { serviceId, practitionerId });
    const from = addDays(demo.today, daysAhead);
    const [slot] = await find({ from, to: addDays(from, DAYS_SEARCHED) }, now.epochMilliseconds);
    if (!slot) continue;
    const start = toIso(slot.start);
    await bookAsClient(ctx, { clientId: client.id, serviceId, practitionerId, start }, {});
  }
}
