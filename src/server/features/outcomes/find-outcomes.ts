import { sql } from 'kysely';
import type { Outcome } from '../../../shared/contract/outcomes.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { Db } from '../../platform/database/database.ts';
import { memberName } from '../../platform/database/member-name.ts';
import { asInstant } from '../../platform/database/rows.ts';

const corrections = sql<Outcome['corrections']>`(
  select coalesce(jsonb_agg(jsonb_build_object(
    'earlier', earlier, 'byName', ${memberName('correctedBy')},
    'at', ${asInstant('correctedAt')}
  ) order by c.version), '[]')
  from outcome_corrections c where outcome_id = outcomes.id)`;

function selectOutcomes(db: Db) {
  return db
    .selectFrom('outcomes')
    .select(['id', 'clientId', 'caseId', 'measure', 'name', 'side', 'unit', 'lowerIsBetter'])
    .select(['value', 'note', 'measuredOn', 'removed', 'version'])
    .select([
      sql<Outcome['activities']>`activities`.as('activities'),
      memberName('recordedBy').as('recordedByName'),
      corrections.as('corrections'),
    ]);
}

/** Oldest first. */
export function findOutcomes(
  { db }: ClinicContext,
  clientId: string,
  caseId?: string | null,
): Promise<Outcome[]> {
  const ofClient = selectOutcomes(db)
    .where('clientId', '=', clientId)
    .where('removed', '=', false)
    .orderBy('measuredOn')
    .orderBy('position');
  return (caseId ? ofClient.where('caseId', '=', caseId) : ofClient).execute();
}

export function lockOutcome({ db }: ClinicContext, id: string): Promise<Outcome> {
  return selectOutcomes(db)
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('outcome'));
}
