import { formatFor } from '../../../../shared/format.ts';
import type { MergeField, MergeValues } from '../../../../shared/merge-fields.ts';
import { fullName } from '../../../../shared/names.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import { authorValues } from '../../../platform/database/author-values.ts';
import { ownVisit } from '../../clients/index.ts';

const LONG_DATE = { day: 'numeric', month: 'long', year: 'numeric' } as const;

/** By client. The writer is the context's actor. Visits are looked up only if `fields` has them. */
export async function readMergeValues(
  ctx: ClinicContext,
  clientIds: string[],
  fields: MergeField[],
): Promise<Map<string, MergeValues>> {
  const format = formatFor(ctx.clinic);
  const common = {
    ...(ctx.actorId && (await authorValues(ctx, ctx.actorId))),
    'clinic.name': ctx.clinic.name,
    today: format.date(ctx.now.toString(), LONG_DATE),
  };
  const clients = await ctx.db
    .selectFrom('clients')
    .select(['id', 'firstName', 'lastName', 'preferredName'])
    .$if(fields.includes('visits.last'), (all) => all.select(ownVisit(ctx, 'lastVisit').as('last')))
    .$if(fields.includes('visits.next'), (all) => all.select(ownVisit(ctx, 'nextVisit').as('next')))
    .where('id', '=', anyOf(clientIds))
    .execute();
  return new Map(
    clients.map(({ id, last, next, ...names }) => [
      id,
      {
        ...common,
        'client.name': fullName(names),
        'client.firstName': names.preferredName ?? names.firstName ?? fullName(names),
        'visits.last': last ? format.date(last, LONG_DATE) : undefined,
        'visits.next': next ? format.date(next, LONG_DATE) : undefined,
      },
    ]),
  );
}
