import { Temporal } from 'temporal-polyfill';
import { UNREACHED_REASONS } from '../../../../shared/mail-kinds.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { objection } from '../sending/choose-recipients.ts';
import { readReachable } from '../sending/read-reachable.ts';
import type { Claimed } from './claim-next.ts';

/** What has happened since a mail was queued that speaks against sending it. */
export async function whyNotNow(ctx: ClinicContext, mail: Claimed): Promise<string | undefined> {
  const { clientId, kind, recipient, uselessAfter } = mail;
  if (uselessAfter && Temporal.Instant.compare(ctx.now, uselessAfter) > 0) {
    return 'It could not be sent while it was still of use.';
  }
  const client = clientId && (await readReachable(ctx, [clientId])).get(clientId);
  const reason = client && objection(client, { kind, to: recipient });
  return reason ? `${UNREACHED_REASONS[reason]}.` : undefined;
}
