import type { CaseDetails } from '../../../shared/contract/cases.ts';
import { badInput, notFound } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { assertPractitioners } from '../schedule/index.ts';

type Terms = Pick<CaseDetails, 'payerId' | 'clientShare' | 'expiresOn'> & {
  openedOn: string;
  dischargedOn?: string | null;
};

export function checkTerms(terms: Terms): void {
  const { payerId, clientShare, openedOn, expiresOn, dischargedOn } = terms;
  if (typeof clientShare === 'number' && !payerId)
    throw badInput('clientShare', 'A client’s share needs a payer, who is billed the rest.');
  if (expiresOn && expiresOn < openedOn)
    throw badInput('expiresOn', 'The case cannot expire before it was opened.');
  if (dischargedOn && dischargedOn < openedOn)
    throw badInput('openedOn', 'The case cannot be opened after its discharge.');
}

export async function assertPeople(
  ctx: ClinicContext,
  { practitionerId, referrerId, payerId }: Partial<CaseDetails>,
): Promise<void> {
  if (practitionerId) await assertPractitioners(ctx, [practitionerId]);
  const ids = [...new Set([referrerId, payerId])].filter((id) => typeof id === 'string');
  if (ids.length === 0) return;
  const found = await ctx.db.selectFrom('contacts').select('id').where('id', 'in', ids).execute();
  if (found.length < ids.length) throw notFound('contact');
}
