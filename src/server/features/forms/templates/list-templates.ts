import type { Input } from '../../../../shared/contract/endpoint.ts';
import type { Page } from '../../../../shared/contract/fields.ts';
import type * as contract from '../../../../shared/contract/forms.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { containing, fetchPage } from '../../../platform/database/queries.ts';
import { selectTemplates } from './select-templates.ts';
import { STARTERS } from './starters.ts';

export async function listFormTemplates(
  ctx: ClinicContext,
  input: Input<typeof contract.listFormTemplates>,
): Promise<Page<contract.FormTemplate>> {
  await ensureStarters(ctx);
  const named = selectTemplates(ctx).where('name', 'ilike', containing(input.search ?? ''));
  return fetchPage(
    named.where('archived', '=', input.archived).orderBy('name').orderBy('id'),
    input,
  );
}

/** A clinic gets its starters on first use. Forms are never deleted, so none comes back. */
async function ensureStarters({ db }: ClinicContext): Promise<void> {
  const rows = Object.entries(STARTERS).map(([starter, form]) => ({
    ...form,
    starter,
    questions: JSON.stringify(form.questions),
  }));
  await db
    .insertInto('formTemplates')
    .values(rows)
    .onConflict((existing) => existing.doNothing())
    .execute();
}
