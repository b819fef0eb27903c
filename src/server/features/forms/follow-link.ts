import { Id } from '../../../shared/contract/fields.ts';
import type { BlankForm, ClientForm } from '../../../shared/contract/forms.ts';
import { ApiError, conflict } from '../../../shared/errors.ts';
import {
  enterClinic,
  restrictToClinic,
  type ClinicContext,
  type GlobalContext,
} from '../../platform/context.ts';
import { hashToken } from '../../platform/secrets.ts';
import { selectForms } from './select-forms.ts';
import { QUESTIONS } from './templates/select-templates.ts';

/** Enters the clinic of a link that still works, and holds its form against a second submission. */
export async function followLink(
  global: GlobalContext,
  token: string,
): Promise<{ ctx: ClinicContext; form: ClientForm & BlankForm }> {
  const { data: clinicId } = Id.safeParse(token.split('.')[0]);
  if (!clinicId) throw endedLink();
  await restrictToClinic(global, clinicId);
  const form = await selectForms(global)
    .select(['introduction', 'needsSignature', QUESTIONS])
    .where('tokenHash', '=', hashToken(token))
    .forUpdate()
    .executeTakeFirst();
  if (!form || form.status === 'EXPIRED') throw endedLink();
  if (form.status === 'DONE')
    throw conflict('FORM_DONE', 'This form has already been sent to the clinic.');
  return { ctx: await enterClinic(global, clinicId, null), form };
}

function endedLink(): ApiError {
  return new ApiError({
    statusCode: 404,
    code: 'LINK_ENDED',
    message: 'This link has expired or been replaced. Ask the clinic for a new one.',
  });
}
