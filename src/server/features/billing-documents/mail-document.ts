import {
  DOCUMENT_MAILS_PER_HOUR,
  type Mailing,
} from '../../../shared/contract/billing-documents.ts';
import { badInput, conflict } from '../../../shared/errors.ts';
import type { Context } from '../../platform/context.ts';
import type { Scope } from '../../platform/http/route.ts';
import { renderPdf } from '../../platform/pdf/render-pdf.ts';
import { countAttempt, type Throttle } from '../../platform/throttle.ts';
import { sendDocument } from '../email/index.ts';
import type { BillingDocument } from './billing-document.ts';

const MAILS: Throttle = { name: 'billing-mail', attempts: DOCUMENT_MAILS_PER_HOUR, minutes: 60 };

export async function mailDocument(
  scope: Scope,
  { kind, fileName, pdf, summary, recipientId, clientId, unmailable }: BillingDocument,
  { id, email: typed, message }: Mailing & { id: string },
): Promise<{ email: string }> {
  if (unmailable) throw conflict('NOT_MAILABLE', unmailable);
  const to = await scope.transaction((ctx) => addressFor(ctx, recipientId, typed));
  await countAttempt(scope, MAILS, scope.clinic.id);
  const base64 = (await renderPdf(scope.storage, pdf)).toString('base64');

  await scope.transaction(async (ctx) => {
    await sendDocument(ctx, {
      clientId: await loggedClient(ctx, [clientId, recipientId]),
      kind,
      to,
      subject: `${pdf.title} from ${ctx.clinic.name}`,
      body: [message, summary].filter(Boolean).join('\n\n'),
      attachments: [{ fileName: `${fileName.replace(/[^\p{L}\p{N}]+/gu, '-')}.pdf`, base64 }],
    });
    await ctx.audit('billing-document.mailed', id);
  });
  return { email: to };
}

/** The first of these that is a client. Nothing is added to an erased one's record. */
async function loggedClient({ db }: Context, ids: (string | undefined)[]): Promise<string | null> {
  const given = ids.filter((id) => id !== undefined);
  if (given.length === 0) return null;
  const clients = await db
    .selectFrom('clients')
    .select('id')
    .where('id', 'in', given)
    .where('erasedAt', 'is', null)
    .execute();
  return given.find((id) => clients.some((client) => client.id === id)) ?? null;
}

async function addressFor(
  { db }: Context,
  recipientId: string | undefined,
  typed: Mailing['email'],
): Promise<string> {
  const recipient =
    recipientId &&
    (await db
      .selectFrom('clients')
      .select(['email', 'deceased'])
      .where('id', '=', recipientId)
      .unionAll(
        db
          .selectFrom('contacts')
          .select((eb) => ['email', eb.lit(false).as('deceased')])
          .where('id', '=', recipientId),
      )
      .executeTakeFirst());
  const { email = null, deceased = false } = recipient || {};
  const to = typed ?? email;
  if (!to) throw badInput('email', 'There is no e-mail address on record. Enter one.');
  if (deceased && to === email) {
    throw badInput(
      'email',
      'This client has died. Enter the address of whoever handles their affairs.',
    );
  }
  return to;
}
