import { sql } from 'kysely';
import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/programmes.ts';
import type { Context } from '../../platform/context.ts';
import { containing, fetchPage, isUpdatedSince } from '../../platform/database/queries.ts';
import { auditOpening, isFoundBy } from '../clients/index.ts';
import { categoryName } from './fragments.ts';
import { selectProgrammes } from './select-programmes.ts';
import { ensureStarterTemplates } from './starter-templates.ts';

export async function listProgrammes(
  ctx: Context,
  input: Input<typeof contract.listProgrammes>,
): Promise<Page<contract.ProgrammeSummary>> {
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
  query = templates ? query.orderBy('title') : query.orderBy('updatedAt', 'desc');

  const page = await fetchPage(query.orderBy('programmes.id'), input);
  if (clientId && page.total > 0) await auditOpening(ctx, 'programme.opened', clientId);
  return page;
}
