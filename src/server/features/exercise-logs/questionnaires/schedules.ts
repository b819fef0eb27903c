import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type * as contract from '../../../../shared/contract/questionnaires.ts';
import { assertVersion, badInput, conflict } from '../../../../shared/errors.ts';
import { dateInZone } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import { takeLocks } from '../../../platform/database/queries.ts';
import { findClientCase } from '../../cases/index.ts';
import { auditOpening, requireClient } from '../../clients/index.ts';
import { findSchedules, lockSchedule } from './find-schedules.ts';

export async function listSchedules(
  ctx: Context,
  { id }: { id: string },
): Promise<Page<contract.Schedule>> {
  await requireClient(ctx, id);
  await auditOpening(ctx, 'client.outcomes-opened', id);
  const items = await findSchedules(ctx, 's.clientId', [id]);
  return { items, total: items.length };
}

export async function createSchedule(
  ctx: Context,
  { id: clientId, activities, ...wanted }: Input<typeof contract.createSchedule>,
): Promise<contract.Schedule> {
  await requireClient(ctx, clientId);
  if (wanted.caseId && (await findClientCase(ctx, clientId, wanted.caseId)).dischargedOn) {
    throw badInput('caseId', 'That case is discharged, so nothing would be asked.');
  }
  const isPsfs = wanted.measure === 'PSFS';
  if (isPsfs && !activities) throw badInput('activities', 'Name the activities to ask about.');
  const today = dateInZone(ctx.now, ctx.clinic.timeZone);
  if (wanted.endsOn && wanted.endsOn < today) throw badInput('endsOn', 'That date has passed.');

  const { id } = await ctx.db
    .insertInto('questionnaireSchedules')
    .values({
      ...{ ...wanted, clientId, setBy: ctx.actor.membershipId },
      startsOn: wanted.startsOn ?? today,
      activities: isPsfs ? JSON.stringify(activities) : null,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await ctx.audit('questionnaire.scheduled', id, { clientId });
  return checked(ctx, clientId, id);
}

export async function updateSchedule(
  ctx: Context,
  { id, version, ...changes }: Input<typeof contract.updateSchedule>,
): Promise<contract.Schedule> {
  const { clientId, version: stored } = await lockSchedule(ctx, id);
  assertVersion('questionnaire', stored, version);
  await ctx.db
    .updateTable('questionnaireSchedules')
    .set({ ...changes, version: stored + 1 })
    .where('id', '=', id)
    .execute();
  await ctx.audit('questionnaire.changed', id, { clientId, fields: Object.keys(changes) });
  return checked(ctx, clientId, id);
}

/** The schedule as just written. A refusal takes the change back with the transaction. */
async function checked(ctx: Context, clientId: string, id: string): Promise<contract.Schedule> {
  await takeLocks(ctx.db, [`questionnaires:${clientId}`]);
  const all = await findSchedules(ctx, 's.clientId', [clientId]);
  const schedule = all.find((each) => each.id === id)!;
  if (schedule.endsOn && schedule.endsOn < schedule.startsOn) {
    throw badInput('endsOn', 'The last day is before the first.');
  }
  const alike = all.filter(
    ({ measure, caseId, nextOn }) =>
      nextOn && measure === schedule.measure && caseId === schedule.caseId,
  );
  if (schedule.nextOn && alike.length > 1) {
    throw conflict('ALREADY_ASKED', 'The client is asked this already. Change that schedule.');
  }
  return schedule;
}
