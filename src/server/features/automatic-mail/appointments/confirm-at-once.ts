import type { ClinicContext } from '../../../platform/context.ts';
import { sendAndRecord } from '../send-and-record.ts';
import { readSender } from '../settings/read-settings.ts';
import { newsMail, settleNotices } from './news-mail.ts';
import { readVisits } from './read-visits.ts';

/**
 * For a client who has booked online, and is waiting for it at the address that they proved. It is
 * their only record of the booking, so it goes even where confirmations are turned off.
 */
export async function confirmAtOnce(ctx: ClinicContext, id: string, to: string): Promise<void> {
  const [visit] = await readVisits(ctx, [id]);
  const mail = newsMail(ctx, await readSender(ctx), [{ ...visit!, kind: 'CONFIRMATION' }], to);
  await sendAndRecord(ctx, [mail]);
  await settleNotices(ctx, [id], [id]);
}
