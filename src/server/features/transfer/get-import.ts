import type { Import } from '../../../shared/contract/import-results.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { selectImports } from './select-imports.ts';

export function getImport(ctx: ClinicContext, { id }: { id: string }): Promise<Import> {
  return selectImports(ctx)
    .where('imports.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('import'));
}
