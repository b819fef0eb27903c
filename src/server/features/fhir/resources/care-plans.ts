import type { CarePlan, CarePlanActivityDetail } from '@medplum/fhirtypes';
import { sql } from 'kysely';
import { type Dosage, dosageInWords } from '../../../../shared/dosage.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { ProgrammeStatus } from '../../../platform/database/tables.ts';
import { referTo, type Draft } from '../fhir-json.ts';

interface Prescribed {
  name: string;
  instructions: string | null;
  cautions: string | null;
  cue: string | null;
  dosage: Dosage;
}

const STATUSES: Record<ProgrammeStatus, [CarePlan['status'], CarePlanActivityDetail['status']]> = {
  DRAFT: ['draft', 'not-started'],
  ACTIVE: ['active', 'in-progress'],
  COMPLETED: ['completed', 'completed'],
  ARCHIVED: ['revoked', 'stopped'],
};

const exercises = sql<Prescribed[]>`(
  select coalesce(jsonb_agg(jsonb_build_object('name', e.name, 'instructions', e.instructions,
    'cautions', e.cautions, 'cue', item.cue, 'dosage', item.dosage) order by item.position), '[]')
  from programme_exercises item join exercises e on e.id = item.exercise_id
  where item.version_id = v.id)`;

/** Each programme as it was last published. */
export async function carePlans(
  { db }: ClinicContext,
  clientId: string,
): Promise<Draft<CarePlan>[]> {
  const programmes = await db
    .selectFrom('programmes as p')
    .innerJoin('programmeVersions as v', (join) =>
      join.onRef('v.programmeId', '=', 'p.id').onRef('v.number', '=', 'p.publishedNumber'),
    )
    .select(['p.id', 'p.status', 'p.caseId', 'v.title', 'v.description', 'v.startsOn', 'v.endsOn'])
    .select(['v.publishedAt', 'v.publishedBy', exercises.as('exercises')])
    .where('p.clientId', '=', clientId)
    .orderBy('v.publishedAt')
    .execute();
  return programmes.map(({ id, status, title, description, ...programme }) => ({
    resourceType: 'CarePlan',
    id,
    status: STATUSES[status][0],
    intent: 'plan',
    category: [{ text: 'Home exercise programme' }],
    title,
    description,
    subject: referTo(clientId),
    period: { start: programme.startsOn, end: programme.endsOn },
    created: programme.publishedAt,
    author: referTo(programme.publishedBy),
    supportingInfo: [referTo(programme.caseId)],
    activity: programme.exercises.map(({ name, instructions, cautions, cue, dosage }) => ({
      detail: {
        code: { text: name },
        status: STATUSES[status][1],
        scheduledString: dosageInWords(dosage),
        description: [cue, instructions, cautions].filter(Boolean).join('\n\n'),
      },
    })),
  }));
}
