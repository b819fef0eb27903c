import type { OwnOffer } from '../../../shared/contract/offers.ts';
import { conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { brokenLink } from '../../platform/signed-ids.ts';
import { bookAsClient, lockDiary, updateWaitListEntry } from '../diary/index.ts';
import { checkOffersNear, closeGoneOffers } from './close-gone-offers.ts';
import { selectOffers, type StoredOffer } from './select-offers.ts';
import { stillFree } from './still-free.ts';

function loadOffer(ctx: ClinicContext, id: string): Promise<StoredOffer> {
  return selectOffers(ctx).where('offers.id', '=', id).executeTakeFirstOrThrow(brokenLink);
}

async function canBeHad(ctx: ClinicContext, offer: StoredOffer): Promise<boolean> {
  const isInTime = Date.parse(offer.expiresAt) > ctx.now.epochMilliseconds;
  return isInTime && (await stillFree(ctx, [offer])).length > 0;
}

/** As the diary stands now, which may be ahead of the offer's row. */
export async function readOffer(ctx: ClinicContext, id: string): Promise<OwnOffer> {
  const offer = await loadOffer(ctx, id);
  const isGone = offer.status === 'OPEN' && !(await canBeHad(ctx, offer));
  return isGone ? { ...offer, status: 'TAKEN' } : offer;
}

/** A client who said no may change their mind, while the time is free. */
export async function acceptOffer(ctx: ClinicContext, id: string): Promise<OwnOffer> {
  await lockDiary(ctx);
  const offer = await loadOffer(ctx, id);
  if (offer.status === 'ACCEPTED') return offer;
  if (offer.status === 'TAKEN' || !(await canBeHad(ctx, offer)))
    throw conflict('OFFER_GONE', 'Sorry, that time can no longer be had.');

  const { clientId, serviceId, practitionerId, start, entryId } = offer;
  const appointmentId = await bookAsClient(ctx, { clientId, serviceId, practitionerId, start }, {});
  await ctx.db
    .updateTable('offers')
    .set({ status: 'ACCEPTED', appointmentId })
    .where('id', '=', id)
    .execute();
  await updateWaitListEntry(ctx, { id: entryId, status: 'BOOKED' }, {});
  await ctx.audit('offer.accepted', id, { appointmentId });
  await checkOffersNear(ctx, [appointmentId], ctx.now);
  await closeGoneOffers(ctx);
  await ctx.announce(['diary', 'wait-list']);
  return loadOffer(ctx, id);
}

export async function declineOffer(
  ctx: ClinicContext,
  id: string,
  leaveWaitList: boolean,
): Promise<OwnOffer> {
  await lockDiary(ctx);
  const { status, entryId, isWaiting } = await loadOffer(ctx, id);
  if (status === 'ACCEPTED')
    throw conflict('OFFER_ACCEPTED', 'This time is booked. To cancel it, contact the clinic.');
  if (status === 'OPEN') {
    await ctx.db.updateTable('offers').set({ status: 'DECLINED' }).where('id', '=', id).execute();
    await ctx.audit('offer.declined', id);
  }
  if (leaveWaitList && isWaiting)
    await updateWaitListEntry(ctx, { id: entryId, status: 'REMOVED' }, {});
  await ctx.announce(['wait-list']);
  return loadOffer(ctx, id);
}
