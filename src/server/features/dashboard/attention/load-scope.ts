import { sql, type RawBuilder } from 'kysely';
import { dateInZone } from '../../../../shared/time.ts';
import type { Context } from '../../../platform/context.ts';
import { memberName } from '../../../platform/database/member-name.ts';
import type { Colleague } from './rules/to-rows.ts';

/** Whose clients are looked at, and on which day. */
export interface Scope {
  today: string;
  practitioners: Colleague[];
  /** Those whose clients' care is asked about: the caller and the absent, or everyone. */
  caredFor: string[];
  /** Those whose notes and invoices are. These wait for an absent colleague's return. */
  paperworkOf: string[];
  /** The first of these columns that names a practitioner who still works here. */
  owner: (...columns: string[]) => RawBuilder<string | null>;
  /** A condition on an `owner`. */
  isAmong: (owner: RawBuilder<string | null>, ids: string[]) => RawBuilder<boolean>;
}

export async function loadScope(ctx: Context, isEveryones: boolean): Promise<Scope> {
  const [me, now] = [ctx.actor.membershipId, ctx.now.toString()];
  const isAway = sql<boolean>`exists (
    select from time_off t where t.practitioner_id = memberships.id
      and t.kind in ('LEAVE', 'SICK') and t.start <= ${now} and t."end" > ${now})`;
  const practitioners = await ctx.db
    .selectFrom('memberships')
    .select(['id', memberName<string>('memberships.id').as('name'), isAway.as('isAway')])
    .where((eb) => eb.and({ role: 'PRACTITIONER', active: true, approvalStatus: 'APPROVED' }))
    .execute();
  const everyone = practitioners.map(({ id }) => id);
  const away = practitioners.filter((each) => each.isAway).map(({ id }) => id);
  const ifPractising = (column: string): RawBuilder<unknown> =>
    sql`case when ${sql.ref(column)} = any(${everyone}::uuid[]) then ${sql.ref(column)} end`;

  return {
    today: dateInZone(ctx.now, ctx.clinic.timeZone),
    practitioners,
    caredFor: isEveryones ? everyone : [me, ...away],
    paperworkOf: isEveryones ? everyone : [me],
    owner: (...columns) => sql`coalesce(${sql.join(columns.map(ifPractising))})`,
    isAmong: (owner, ids) => sql`coalesce(${owner}, ${me}) = any(${ids}::uuid[])`,
  };
}
