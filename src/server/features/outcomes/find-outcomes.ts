import { sql } from 'kysely';
import type { Outcome } from '../../../shared/contract/outcomes.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { Db } from '../../platform/database/database.ts';

const recordedByName = sql<string | null>`(
  select concat_ws(' ', first_name, last_name)
  from memberships join users on users.id = user_id where memberships.id = recorded_by)`;

function selectOutcomes(db: Db) {
  return db
    .selectFrom('outcomes')
    .select(['id', 'clientId', 'caseId', 'measure', 'name', 'side', 'unit', 'lowerIsBetter'])
    .select(['value', 'note', 'measuredOn', 'removed', 'version'])
    .select([
      sql<Outcome['activities']>`activities`.as('activities'),
      recordedByName.as('recordedByName'),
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
