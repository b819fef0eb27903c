import { sql } from 'kysely';
import type * as contract from '../../../../shared/contract/adherence.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { fetchPage } from '../../../platform/database/queries.ts';
import { auditOpening } from '../../clients/index.ts';
import { findPrescribed } from './find-prescribed.ts';

const againstPrescribed = sql<contract.SessionLog['exercises']>`(
  select jsonb_agg(
    logged || jsonb_build_object('name', x.name, 'prescribed', e.dosage) order by e.position)
  from jsonb_array_elements(l.exercises) as logged
  join programme_versions v on v.programme_id = l.programme_id and v.number = l.version_number
  join programme_exercises e on e.version_id = v.id and e.position = (logged ->> 'position')::int
  join exercises x on x.id = e.exercise_id)`;

const sentBy = sql<string | null>`(
  select p.email from portal_logins p join clients c on c.id = l.client_id
  where p.id = l.login_id and p.email is distinct from lower(c.email))`;

const isFlagged = sql<boolean>`exists (select from pain_flags where log_id = l.id)`;
const hasRemark = sql<boolean>`(
  comment is not null or jsonb_path_exists(l.exercises, '$[*].skipped') or ${isFlagged})`;

export async function listLogs(
  ctx: Context,
  { id, show, ...paging }: Input<typeof contract.listLogs>,
): Promise<Page<contract.SessionLog>> {
  const { clientId } = await findPrescribed(ctx, id);
  await auditOpening(ctx, 'client.logs-opened', clientId);
  const logs = ctx.db
    .selectFrom('exerciseLogs as l')
    .select(['id', 'doneAt', 'versionNumber', 'pain', 'comment'])
    .select([againstPrescribed.as('exercises'), sentBy.as('sentBy'), isFlagged.as('flagged')])
    .where('programmeId', '=', id)
    .orderBy('doneAt', 'desc')
    .orderBy('id');
  return fetchPage(show === 'remarks' ? logs.where(hasRemark) : logs, paging);
}
