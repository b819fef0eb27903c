import type { Input } from '../../../shared/contract/endpoint.ts';
import type * as contract from '../../../shared/contract/forms.ts';
import { ApiError } from '../../../shared/errors.ts';
import { answerProblems, answerTo, scoreOf } from '../../../shared/form-rules.ts';
import type { ClinicContext, GlobalContext } from '../../platform/context.ts';
import { recordConsent } from '../people/index.ts';
import { followLink } from './follow-link.ts';

export async function submitForm(
  global: GlobalContext,
  { token, ...filling }: Input<typeof contract.submitForm>,
): Promise<void> {
  const { ctx, form } = await followLink(global, token);
  await handInForm(ctx, form, filling);
}

/** The caller has locked the form. `loginId` is who fills it in, if they are in the portal. */
export async function handInForm(
  ctx: ClinicContext,
  form: contract.BlankForm & { id: string; clientId: string },
  { answers: sent, signature }: contract.Filling,
  loginId?: string,
): Promise<void> {
  const { id, clientId, questions, needsSignature } = form;
  const errors = answerProblems(questions, sent);
  if (needsSignature && !signature) errors.push({ path: 'signature', message: 'Please sign.' });
  if (errors.length > 0) {
    const message = 'Some answers are missing or do not fit their question.';
    throw new ApiError({ statusCode: 400, code: 'BAD_INPUT', message, errors });
  }

  const answers = questions.flatMap((question) => {
    const value = answerTo(sent, question);
    return value === undefined ? [] : { questionId: question.id, value };
  });
  await ctx.db
    .updateTable('clientForms')
    .set({
      submittedAt: ctx.now.toString(),
      answers: JSON.stringify(answers),
      signature: needsSignature ? JSON.stringify(signature) : null,
      score: scoreOf({ questions, answers })?.total ?? null,
    })
    .where('id', '=', id)
    .execute();
  for (const question of questions) {
    const given = answerTo(answers, question);
    if (question.kind === 'CONSENT' && question.consent && typeof given === 'boolean')
      await recordConsent(ctx, {
        clientId,
        kind: question.consent,
        given,
        method: 'FORM',
        loginId,
      });
  }
  await ctx.audit('form.submitted', id, { clientId, loginId });
  await ctx.announce(['forms', 'clients']);
}
