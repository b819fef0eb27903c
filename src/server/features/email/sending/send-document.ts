import { badInput } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { ClientMail } from './client-mail.ts';
import { sendToClient } from './send-to-client.ts';

/** For a document that a person sends to an address: it refuses, at the form's field `email`. */
export async function sendDocument(
  ctx: ClinicContext,
  mail: ClientMail & { to: string },
): Promise<void> {
  const { reason } = await sendToClient(ctx, mail);
  if (!reason) return;
  throw badInput(
    'email',
    reason === 'DECEASED'
      ? 'This client has died. Enter the address of whoever handles their affairs.'
      : 'This client is erased, so nothing is mailed.',
  );
}
