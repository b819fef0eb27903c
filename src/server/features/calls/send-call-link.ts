import { Temporal } from 'temporal-polyfill';
import { CLOSED_WORDS } from '../../../shared/calls.ts';
import { conflict } from '../../../shared/errors.ts';
import { formatFor } from '../../../shared/format.ts';
import { UNREACHED_REASONS } from '../../../shared/mail-kinds.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { sendToClient } from '../email/index.ts';
import { callLink } from './call-link.ts';
import { openSpan } from './call-state.ts';
import { loadCall } from './load-call.ts';

/** For the client who rings to say that they cannot find it. The desk never sees the link. */
export async function sendCallLink(ctx: ClinicContext, { id }: { id: string }): Promise<void> {
  const call = await loadCall(ctx, id);
  if (call.state !== 'EARLY' && call.state !== 'OPEN')
    throw conflict('CALL_NOT_OPEN', CLOSED_WORDS[call.state]);
  const when = formatFor(ctx.clinic).dateTime(call.start);
  const link = callLink(ctx, id);

  const { reason } = await sendToClient(ctx, {
    clientId: call.clientId,
    appointmentId: id,
    kind: 'CALL',
    subject: `Your video call on ${when}`,
    body: `Here is the link to your video call with ${call.practitionerName} on ${when}.

Open it on a phone or computer with a camera. There is nothing to install, and you can try your camera and microphone now. Please do not pass the link on.`,
    buttons: [{ label: 'Join the video call', link }],
    sms: `${ctx.clinic.name}: join your video call on ${when} at ${link}`,
    uselessAfter: Temporal.Instant.fromEpochMilliseconds(openSpan(call).end),
  });
  if (reason) throw conflict('NOT_REACHED', `Nothing was sent. ${UNREACHED_REASONS[reason]}.`);
  await ctx.audit('call.link-sent', id);
}
