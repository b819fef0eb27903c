import type { ListQuery, Page } from '../../../shared/contract/fields.ts';
import type { Import } from '../../../shared/contract/import-results.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { containing, fetchPage } from '../../platform/database/queries.ts';
import { selectImports } from './select-imports.ts';

export function listImports(ctx: ClinicContext, query: ListQuery): Promise<Page<Import>> {
  const imports = selectImports(ctx)
    .where('fileName', 'ilike', containing(query.search ?? ''))
    .orderBy('position', 'desc');
  return fetchPage(imports, query);
}
