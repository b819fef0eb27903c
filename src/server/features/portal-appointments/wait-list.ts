import type { Input } from '../../../shared/contract/endpoint.ts';
import {
  MOST_OWN_WAITS,
  type joinWaitList as joining,
  type OwnWaitList,
} from '../../../shared/contract/portal-appointments.ts';
import { conflict, notFound } from '../../../shared/errors.ts';
import { dateInZone } from '../../../shared/time.ts';
import { takeLocks } from '../../platform/database/queries.ts';
import { addToWaitList, loadDirectory, updateWaitListEntry } from '../diary/index.ts';
import { publicServices } from '../online-booking/index.ts';
import { ownClients, type PortalContext } from '../portal/index.ts';

/** `ctx.db` shows the desk's entries and this login's, and not another guardian's. */
function selectWaiting({ db, now, clinic }: PortalContext) {
  const today = dateInZone(now, clinic.timeZone);
  return db
    .selectFrom('waitListEntries')
    .select(['id', 'clientId', 'serviceId', 'weekdays', 'earliestTime', 'latestTime', 'until'])
    .where('status', '=', 'WAITING')
    .where((eb) => eb.or([eb('until', 'is', null), eb('until', '>=', today)]))
    .orderBy('createdAt');
}

export async function readOwnWaitList(
  ctx: PortalContext,
  { clientId }: { clientId?: string },
): Promise<OwnWaitList> {
  const clientIds = ownClients(ctx, clientId);
  const entries = await selectWaiting(ctx).where('clientId', 'in', clientIds).execute();
  const had = await ctx.db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .select('serviceId')
    .distinct()
    .where('clientId', 'in', clientIds)
    .execute();

  return ctx.asClinic(async (clinic) => {
    const { services } = await loadDirectory(clinic);
    return {
      items: entries.map((each) => ({ ...each, serviceName: services.get(each.serviceId)!.name })),
      services: await publicServices(
        clinic,
        ({ id, bookableOnline }) => bookableOnline || had.some(({ serviceId }) => serviceId === id),
      ),
    };
  });
}

export async function joinWaitList(
  ctx: PortalContext,
  wishes: Input<typeof joining>,
): Promise<{ id: string }> {
  await takeLocks(ctx.db, [`wait list ${ctx.login.id}`]);
  const { items, services } = await readOwnWaitList(ctx, wishes);
  if (!services.some(({ id }) => id === wishes.serviceId)) throw notFound('service');
  if (items.length >= MOST_OWN_WAITS) {
    throw conflict(
      'TOO_MANY_WAITS',
      `You can be on the wait list ${MOST_OWN_WAITS} times. Leave it for one of them first.`,
    );
  }
  return ctx.asClinic((clinic) => addToWaitList(clinic, wishes, { loginId: ctx.login.id }));
}

export async function leaveWaitList(ctx: PortalContext, { id }: { id: string }): Promise<void> {
  await selectWaiting(ctx)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('wait-list entry'));
  await ctx.asClinic((clinic) =>
    updateWaitListEntry(clinic, { id, status: 'REMOVED' }, { loginId: ctx.login.id }),
  );
}
