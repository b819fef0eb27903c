import { OFFER_LIMITS } from '../../../shared/contract/offers.ts';
import { addDays, dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { lockDiary, MINUTE, nextFreedTime, settleFreedTime, toIso } from '../diary/index.ts';
import { sendToClients } from '../email/index.ts';
import { chooseClients, type Chosen } from './choose-clients.ts';
import { offerMail } from './offer-mail.ts';
import { selectOffers } from './select-offers.ts';

/** Offers the next freed time that is due. Resolves to whether there was one. */
export async function offerFreedTime(ctx: ClinicContext): Promise<boolean> {
  await lockDiary(ctx);
  const freed = await nextFreedTime(ctx);
  if (!freed) return false;

  const { makesOffers, bookingNoticeMinutes, bookingHorizonDays } = await ctx.db
    .selectFrom('clinics')
    .select(['makesOffers', 'bookingNoticeMinutes', 'bookingHorizonDays'])
    .executeTakeFirstOrThrow();
  const { timeZone } = ctx.clinic;
  const earliest = ctx.now.add({ minutes: bookingNoticeMinutes + OFFER_LIMITS.minutesToAnswer });
  const lastDay = addDays(dateInZone(ctx.now, timeZone), bookingHorizonDays);
  const start = Math.max(freed.start, earliest.epochMilliseconds);
  const isOffered =
    makesOffers && start < freed.end && dateInZone(toIso(start), timeZone) <= lastDay;

  const chosen = isOffered ? await chooseClients(ctx, { ...freed, start }) : [];
  const awake = chosen.filter(({ asleepUntil }) => !asleepUntil);
  if (awake.length > 0) await makeOffers(ctx, freed.practitionerId, awake, bookingNoticeMinutes);
  await settleFreedTime(ctx, freed.id, chosen.find(({ asleepUntil }) => asleepUntil)?.asleepUntil);
  return true;
}

async function makeOffers(
  ctx: ClinicContext,
  practitionerId: string,
  chosen: Chosen[],
  noticeMinutes: number,
): Promise<void> {
  const rows = chosen.map(({ id: entryId, serviceId, start, end }) => ({
    ...{ entryId, practitionerId, serviceId, start, end },
    madeAt: ctx.now.toString(),
    expiresAt: toIso(Date.parse(start) - noticeMinutes * MINUTE),
  }));
  const made = await ctx.db.insertInto('offers').values(rows).returning('id').execute();
  const offerIds = made.map(({ id }) => id);
  const offers = await selectOffers(ctx).where('offers.id', 'in', offerIds).execute();

  // The most urgent are written to first.
  const mails = chosen.map((client) =>
    offerMail(
      ctx,
      offers.find(({ entryId }) => entryId === client.id)!,
      client,
    ),
  );
  await sendToClients(ctx, mails);
  await ctx.audit('offer.made', offerIds[0]!, { offerIds });
  await ctx.announce(['wait-list']);
}
