import type { CaseDetails, DischargeReason } from '../../../shared/contract/cases.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { checkTerms } from './check-case.ts';

/** A case that was opened elsewhere or earlier. Its ids must be the clinic's own. */
export interface CaseRecord extends CaseDetails {
  id: string;
  clientId: string;
  openedOn: string;
  dischargedOn?: string;
  dischargeReason?: DischargeReason;
}

/** Stores up to about a thousand cases in one query. */
export async function addCaseRecords(ctx: ClinicContext, records: CaseRecord[]): Promise<void> {
  if (records.length === 0) return;
  records.forEach(checkTerms);
  await ctx.db.insertInto('cases').values(records).execute();
  await ctx.audit('case.history-added', null, { count: records.length });
}
