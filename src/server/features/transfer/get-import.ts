import type { Import } from '../../../shared/contract/transfer.ts';
import { notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { selectImports } from './select-imports.ts';

export function getImport({ db }: ClinicContext, { id }: { id: string }): Promise<Import> {
  return selectImports(db)
    .where('imports.id', '=', id)
    .executeTakeFirstOrThrow(() => notFound('import'));
}
