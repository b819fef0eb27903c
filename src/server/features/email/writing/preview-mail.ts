import type * as contract from '../../../../shared/contract/email.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type { Context } from '../../../platform/context.ts';
import { readLetterhead } from '../../clinic/index.ts';
import { clinicMail } from '../delivery/clinic-mail.ts';
import { whoIsReached } from '../sending/send-to-client.ts';
import { PAGE_PATH } from '../unsubscribe/links.ts';
import { fieldsOf, fillWording } from './fields.ts';
import { readMergeValues } from './merge-values.ts';

export async function previewMail(
  ctx: Context,
  { clientId, asGroup, ...wording }: Input<typeof contract.previewMail>,
): Promise<Output<typeof contract.previewMail>> {
  const [reach] = await whoIsReached(ctx, [{ clientId, kind: asGroup ? 'GROUP' : 'WRITTEN' }]);
  const values = (await readMergeValues(ctx, [clientId], fieldsOf(wording))).get(clientId)!;
  const filled = fillWording(wording, values);
  const letterhead = await readLetterhead(ctx);
  const unsubscribeLink = asGroup ? `${ctx.config.publicUrl}${PAGE_PATH}` : undefined;
  return {
    clientName: values['client.name']!,
    recipients: reach!.reached.map(({ address }) => address),
    reason: reach!.reason,
    replyTo: letterhead.email,
    subject: filled.subject,
    html: clinicMail(filled, { ...letterhead, unsubscribeLink }).html,
  };
}
