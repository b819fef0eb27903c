import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import type * as contract from '../../../../shared/contract/exercise-logs.ts';
import type { Schedule } from '../../../../shared/contract/questionnaires.ts';
import { badInput, conflict } from '../../../../shared/errors.ts';
import { SCALES } from '../../../../shared/outcome-measures.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { recordOutcome } from '../../outcomes/index.ts';
import { ownClients, type PortalContext } from '../../portal/index.ts';
import { flagAnswer } from '../flags/flag-answer.ts';
import { findSchedules, isDue, lockSchedule } from './find-schedules.ts';

export async function listDueQuestionnaires(
  ctx: PortalContext,
  { clientId }: Input<typeof contract.listDueQuestionnaires>,
): Promise<Output<typeof contract.listDueQuestionnaires>> {
  const schedules = await findSchedules(ctx, 's.clientId', ownClients(ctx, clientId));
  return { items: schedules.filter((schedule) => isDue(ctx, schedule)) };
}

export async function answerQuestionnaire(
  ctx: PortalContext,
  { id, answers }: Input<typeof contract.answerQuestionnaire>,
): Promise<void> {
  const schedule = await lockSchedule(ctx, id);
  if (!isDue(ctx, schedule)) {
    throw conflict('NOT_DUE', 'This has been answered already, or is no longer asked.');
  }
  const { least, most } = SCALES[schedule.measure];
  const count = schedule.activities?.length ?? 1;
  if (answers.length !== count || answers.some((answer) => answer < least || answer > most)) {
    throw badInput('answers', `Answer each question with a number from ${least} to ${most}.`);
  }
  await ctx.asClinic((clinic) => recordAnswer(clinic, schedule, answers, ctx.login.id));
}

export async function recordAnswer(
  ctx: ClinicContext,
  { id, clientId, caseId, measure, activities }: Schedule,
  answers: number[],
  loginId: string,
): Promise<void> {
  const reading = activities
    ? { activities: activities.map((name, index) => ({ name, score: answers[index]! })) }
    : { value: answers[0] };
  const outcome = await recordOutcome(ctx, { id: clientId, caseId, measure, ...reading });
  await ctx.db
    .insertInto('questionnaireAnswers')
    .values({ scheduleId: id, answeredOn: outcome.measuredOn, outcomeId: outcome.id, loginId })
    .execute();
  if (measure === 'PAIN') await flagAnswer(ctx, id, outcome);
  await ctx.audit('questionnaire.answered', id, { clientId, loginId });
}
