import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/online-booking.ts';
import { inClinic } from '../../platform/context.ts';
import type { Visit } from '../../platform/http/route.ts';
import { CODE_MINUTES, countMailRequest, storeFreshCode } from '../auth/index.ts';
import { sendSignInMail } from '../email/index.ts';
import { claimHold } from './holds/stored-holds.ts';
import { offeredServices } from './offer.ts';
import { checkPerson, codeHolder, mailboxOf } from './person.ts';

/** It reads no client. The address is unproved, so the mail holds nothing that the visitor typed. */
export async function askForBookingCode(
  visit: Visit,
  asked: Input<typeof contract.askForBookingCode>,
): Promise<void> {
  await countMailRequest(visit, codeHolder(asked));
  await inClinic(visit, asked, async (ctx) => {
    await offeredServices(ctx);
    checkPerson(ctx, asked);
    if (asked.holdId) await claimHold(ctx, asked.holdId, mailboxOf(ctx, asked.email));
    const code = await storeFreshCode(ctx, codeHolder(asked), 'BOOKING');
    await sendSignInMail(ctx, {
      to: asked.email,
      subject: `${code} is your code to book at ${ctx.clinic.name}`,
      body: `Enter this code to finish your booking at ${ctx.clinic.name}:

${code}

It works once, for ${CODE_MINUTES} minutes. Nothing is booked until you enter it.
If you did not ask for it, ignore this mail.`,
    });
  });
}
