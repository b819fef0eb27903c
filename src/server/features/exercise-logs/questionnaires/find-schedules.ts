import { sql } from 'kysely';
import { nextAskedOn, type AskedMeasure } from '../../../../shared/adherence/questionnaires.ts';
import type { Schedule } from '../../../../shared/contract/questionnaires.ts';
import { notFound } from '../../../../shared/errors.ts';
import { dateInZone } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { takeLocks } from '../../../platform/database/queries.ts';

/** The team's context or the portal's. */
type Reader = Pick<ClinicContext, 'db' | 'now' | 'clinic'>;

const answeredOn = sql<string | null>`(
  select max(answered_on) from questionnaire_answers where schedule_id = s.id)`;

export async function findSchedules(
  { db, now, clinic }: Reader,
  column: 's.id' | 's.clientId',
  values: string[],
): Promise<Schedule[]> {
  const stored = await db
    .selectFrom('questionnaireSchedules as s')
    .leftJoin('cases', 'cases.id', 's.caseId')
    .select(['s.id', 's.clientId', 'caseId', 'measure', 'everyDays', 'startsOn', 'endsOn'])
    .select(['stopped', 's.version', 'dischargedOn', answeredOn.as('answeredOn')])
    .select(sql<string[] | null>`activities`.as('activities'))
    .where(column, 'in', values)
    .orderBy('measure')
    .orderBy('startsOn')
    .$narrowType<{ measure: AskedMeasure }>()
    .execute();
  const today = dateInZone(now, clinic.timeZone);
  return stored.map(({ dischargedOn, ...schedule }) => ({
    ...schedule,
    nextOn: schedule.stopped || dischargedOn ? null : nextAskedOn(schedule, today),
  }));
}

export async function lockSchedule(ctx: Reader, id: string): Promise<Schedule> {
  await takeLocks(ctx.db, [`questionnaire:${id}`]);
  const [schedule] = await findSchedules(ctx, 's.id', [id]);
  if (!schedule) throw notFound('questionnaire');
  return schedule;
}

export function isDue({ now, clinic }: Reader, { nextOn }: Schedule): boolean {
  return nextOn !== null && nextOn <= dateInZone(now, clinic.timeZone);
}
