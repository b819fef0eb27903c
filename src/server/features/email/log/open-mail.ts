import type * as contract from '../../../../shared/contract/email.ts';
import type { Output } from '../../../../shared/contract/endpoint.ts';
import { notFound } from '../../../../shared/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { auditOpening } from '../../clients/index.ts';
import { selectMails } from './select-mails.ts';

export async function openMail(
  ctx: Context,
  { id }: { id: string },
): Promise<Output<typeof contract.openMail>> {
  const mail = await selectMails(ctx)
    .select(['body', 'buttonLabels'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('mail'));
  await auditOpening(ctx, 'mail.opened', mail.clientId ?? id);
  return mail;
}
