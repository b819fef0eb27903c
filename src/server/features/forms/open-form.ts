import type { Output } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/forms.ts';
import type { GlobalContext } from '../../platform/context.ts';
import { followLink } from './follow-link.ts';

export async function openForm(
  global: GlobalContext,
  { token }: { token: string },
): Promise<Output<typeof contract.openForm>> {
  const { ctx, form } = await followLink(global, token);
  const { firstName, preferredName } = await ctx.db
    .selectFrom('clients')
    .select(['firstName', 'preferredName'])
    .where('id', '=', form.clientId)
    .executeTakeFirstOrThrow();
  return {
    ...withoutScores(form),
    clinicName: ctx.clinic.name,
    firstName: preferredName ?? firstName,
  };
}

/** Knowing what counts would sway the answers. */
export function withoutScores(form: contract.BlankForm): contract.BlankForm {
  return {
    ...form,
    questions: form.questions.map((question) => ({
      ...question,
      scored: false,
      choices: question.choices.map(({ label }) => ({ label, score: null })),
    })),
  };
}
