import type { Input } from '../../../shared/contract/endpoint.ts';
import type { Page } from '../../../shared/contract/fields.ts';
import type * as contract from '../../../shared/contract/forms.ts';
import type { Context } from '../../platform/context.ts';
import { fetchPage } from '../../platform/database/queries.ts';
import { requireClient, auditOpening } from '../clients/index.ts';
import { selectFilledForms, selectForms } from './select-forms.ts';

export async function listClientForms(
  ctx: Context,
  input: Input<typeof contract.listClientForms>,
): Promise<Page<contract.ClientForm>> {
  await requireClient(ctx, input.id);
  const forms = selectForms(ctx).where('clientId', '=', input.id);
  return fetchPage(forms.orderBy('sentAt', 'desc').orderBy('id'), input);
}

export async function listFilledForms(
  ctx: Context,
  input: Input<typeof contract.listFilledForms>,
): Promise<Page<contract.FilledForm>> {
  await requireClient(ctx, input.id);
  const page = await fetchPage(selectFilledForms(ctx).where('clientId', '=', input.id), input);
  if (page.items.length > 0) await auditOpening(ctx, 'client.forms-opened', input.id);
  return page;
}
