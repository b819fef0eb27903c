import type { Input } from '../../../shared/contract/endpoint.ts';
import {
  LETTER_MAILS_PER_HOUR,
  type mailLetter as endpoint,
} from '../../../shared/contract/letters.ts';
import { badInput, conflict } from '../../../shared/errors.ts';
import type { Scope } from '../../platform/http/route.ts';
import { renderPdf } from '../../platform/pdf/render-pdf.ts';
import { countAttempt, type Throttle } from '../../platform/throttle.ts';
import { sendDocument } from '../email/index.ts';
import { readContact } from '../people/index.ts';
import { letterPdf } from './letter-pdf.ts';
import { findLetter } from './select-letters.ts';

const MAILS: Throttle = { name: 'letter-mail', attempts: LETTER_MAILS_PER_HOUR, minutes: 60 };

export async function mailLetter(
  scope: Scope,
  { id, email, message }: Input<typeof endpoint>,
): Promise<{ email: string }> {
  const { letter, to, name, pdf } = await scope.transaction(async (ctx) => {
    const letter = await findLetter(ctx, id);
    if (!letter.finalisedAt) throw conflict('NOT_MAILABLE', 'Make the letter final first.');
    const { recipientId } = letter;
    const to = email ?? (recipientId && (await readContact(ctx, { id: recipientId })).email);
    if (!to) throw badInput('email', 'There is no e-mail address on record. Enter one.');
    return { letter, to, ...(await letterPdf(ctx, letter)) };
  });
  await countAttempt(scope, MAILS, scope.clinic.id);
  const base64 = (await renderPdf(scope.storage, pdf)).toString('base64');

  await scope.transaction(async (ctx) => {
    const { clientId, authorName } = letter;
    // A subject shows on a locked screen, so the client and the complaint stay in the PDF.
    await sendDocument(ctx, {
      clientId,
      kind: 'LETTER',
      to,
      subject: `A letter from ${ctx.clinic.name}`,
      body: [message, `A confidential letter from ${authorName} is attached.`]
        .filter(Boolean)
        .join('\n\n'),
      attachments: [{ fileName: `${name}.pdf`, base64 }],
    });
    await ctx.audit('letter.mailed', id, { clientId });
  });
  return { email: to };
}
