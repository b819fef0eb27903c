import { lockClients } from '../features/clients/index.ts';
import type { ClinicContext } from '../platform/context.ts';
import type { DemoClinic } from './demo-clinic.ts';
import { addDemoConsents } from './families/consents.ts';
import { addDemoDetails } from './families/details.ts';
import { addDemoDuplicates } from './families/duplicates.ts';
import { addDemoGuardians } from './families/guardians.ts';
import { addDemoRecalls } from './families/recalls.ts';

/** Everything on a client's Details tab, and the lists beside the client list. */
export async function addDemoFamilies(ctx: ClinicContext, demo: DemoClinic): Promise<void> {
  const atDesk = { ...ctx, actorId: demo.staff[0]?.id ?? null };
  await addDemoDetails(atDesk, demo);
  await addDemoGuardians(atDesk, demo);
  await addDemoConsents(atDesk, demo);
  await addDemoRecalls(atDesk, demo);
  await addDemoDuplicates(atDesk, demo);

  // What follows builds on the clients as they are now.
  const changed = await lockClients(
    ctx,
    demo.clients.map(({ id }) => id),
  );
  demo.clients = demo.clients.map((client) => changed.get(client.id) ?? client);
}
