import { Temporal } from 'temporal-polyfill';
import { formatFor } from '../../../shared/format.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { signId } from '../../platform/signed-ids.ts';
import type { ClientMail } from '../email/index.ts';
import type { Addressee } from './addressees.ts';
import type { StoredOffer } from './select-offers.ts';

export const OFFER_LINK = 'offer';

// A family may share an address, so each message says whom it is about.
const forWhom = ({ firstName }: StoredOffer): string => (firstName ? ` for ${firstName}` : '');

export function offerMail(
  ctx: ClinicContext,
  offer: StoredOffer,
  { clientId, to }: Addressee,
): ClientMail {
  const format = formatFor(ctx.clinic);
  const when = format.dateTime(offer.start);
  const link = `${ctx.config.publicUrl}/portal/offer#${signId(ctx, OFFER_LINK, offer.id)}`;
  return {
    ...{ clientId, to, kind: 'OFFER' },
    subject: `A time has come free: ${when}`,
    body: `Good news from our wait list: a time has come free${forWhom(offer)}.

${offer.serviceName} with ${offer.practitionerName}${offer.mode === 'VIDEO' ? ', by video' : ''}
${when}

Others who are waiting may hear of it too, and the first to accept has it. You can answer until ${format.dateTime(offer.expiresAt)}. If it does not suit you, do nothing: you keep your place on the list.`,
    buttons: [{ label: 'See this time', link }],
    sms: `${ctx.clinic.name}: a time has come free${forWhom(offer)} on ${when}. The first to accept has it: ${link}`,
    uselessAfter: Temporal.Instant.from(offer.expiresAt),
  };
}

export function goneMail(
  ctx: ClinicContext,
  offer: StoredOffer,
  { clientId, to }: Addressee,
): ClientMail {
  const when = formatFor(ctx.clinic).dateTime(offer.start);
  return {
    ...{ clientId, to, kind: 'OFFER' },
    subject: `That time has gone: ${when}`,
    body: `We are sorry: the time that we offered${forWhom(offer)} on ${when} is no longer free.

You keep your place on the wait list, and we will write again when another time fits. There is nothing that you need to do.`,
    sms: `${ctx.clinic.name}: sorry, the time on ${when} has now gone. You keep your place on the wait list.`,
    uselessAfter: Temporal.Instant.from(offer.start),
  };
}
