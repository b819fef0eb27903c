import type * as contract from '../../../../shared/contract/email.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import { UNREACHED_REASONS } from '../../../../shared/mail-kinds.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { sendToClient } from '../sending/send-to-client.ts';
import { checkFields, fieldsOf, fillWording } from './fields.ts';
import { readMergeValues } from './merge-values.ts';
import { attach } from './uploads.ts';

export async function writeToClient(
  ctx: ClinicContext,
  { clientId, uploadIds, ...wording }: Input<typeof contract.writeToClient>,
): Promise<{ recipients: string[] }> {
  const values = (await readMergeValues(ctx, [clientId], fieldsOf(wording))).get(clientId);
  if (!values) throw notFound('client');
  checkFields(wording, values);
  const { reached, reason, mailIds } = await sendToClient(ctx, {
    clientId,
    kind: 'WRITTEN',
    ...fillWording(wording, values),
    attachments: await attach(ctx, uploadIds, clientId),
  });
  if (reason)
    throw badInput('clientId', `${UNREACHED_REASONS[reason]}, so nothing was sent.`, reason);
  await ctx.audit('mail.written', clientId, { mailIds });
  return { recipients: reached.map(({ address }) => address) };
}
