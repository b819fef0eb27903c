import { sql } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/programmes.ts';
import type { Context } from '../../platform/context.ts';
import { anyOf } from '../../platform/database/any-of.ts';
import { containing, fetchPage, isUpdatedSince } from '../../platform/database/queries.ts';
import type { LongList } from '../../platform/list-export.ts';
import { auditOpening, isFoundBy } from '../clients/index.ts';
import { categoryName } from './fragments.ts';
import { selectProgrammes } from './select-programmes.ts';
import { ensureStarterTemplates } from './starter-templates.ts';

type Query = Input<typeof contract.listProgrammes>;

export async function listProgrammes(
  ctx: Context,
  input: Query,
): Promise<Page<contract.ProgrammeSummary>> {
  return fetchPage(await listedProgrammes(ctx, input), input);
}

export function programmesToExport(input: Query): LongList<contract.ProgrammeSummary> {
  return {
    ids: async (ctx) => (await listedProgrammes(ctx, input)).clearSelect().select('programmes.id'),
    read: ({ db }, ids) => selectProgrammes(db).where('programmes.id', '=', anyOf(ids)).execute(),
  };
}

async function listedProgrammes(
  ctx: Context,
  input: Query,
): Promise<ReturnType<typeof selectProgrammes>> {
  const { templates, status, clientId, categoryId, authorId, search } = input;
  if (templates) await ensureStarterTemplates(ctx);

  let query = selectProgrammes(ctx.db)
    .where(isUpdatedSince('programmes', input.updatedSince))
    .where('clientId', templates ? 'is' : 'is not', null)
    .where((eb) => eb.and({ clientId, categoryId, authorId }));
  if (status?.length) query = query.where('status', 'in', status);
  if (search) {
    const words = sql`concat_ws(' ', title, ${categoryName('programmes.categoryId')})`;
    query = query.where((eb) =>
      eb.or([eb(words, 'ilike', containing(search)), isFoundBy('programmes.clientId', search)]),
    );
  }
  if (clientId && (await query.clearSelect().select('programmes.id').limit(1).executeTakeFirst()))
    await auditOpening(ctx, 'programme.opened', clientId);
  query = templates ? query.orderBy('title') : query.orderBy('updatedAt', 'desc');
  return query.orderBy('programmes.id');
}
