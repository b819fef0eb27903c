import type { Page } from '../../../shared/contract/fields.ts';
import type { ReportOutline } from '../../../shared/contract/reports.ts';
import type { Context } from '../../platform/context.ts';
import { narrowedTo } from '../billing/index.ts';
import { adherence } from './care/adherence.ts';
import { outcomes } from './care/outcomes.ts';
import { dropOuts } from './clients/drop-outs.ts';
import { newClients } from './clients/new-clients.ts';
import type { ReportDefinition } from './definition.ts';
import { appointments } from './diary/appointments.ts';
import { cancellations } from './diary/cancellations.ts';
import { rebooking } from './diary/rebooking.ts';
import { utilisation } from './diary/utilisation.ts';
import { agedDebt } from './money/aged-debt.ts';
import { income } from './money/income.ts';
import { tax } from './money/tax.ts';
import { voucherLiability } from './money/voucher-liability.ts';

export const REPORTS = new Map<string, ReportDefinition>([
  ['income', income],
  ['tax', tax],
  ['aged-debt', agedDebt],
  ['voucher-liability', voucherLiability],
  ['appointments', appointments],
  ['cancellations', cancellations],
  ['utilisation', utilisation],
  ['rebooking', rebooking],
  ['new-clients', newClients],
  ['drop-outs', dropOuts],
  ['adherence', adherence],
  ['outcomes', outcomes],
]);

export function isOpenTo(ctx: Context, report: ReportDefinition): boolean {
  return !(report.isClinicWide && narrowedTo(ctx));
}

export function outlineOf(name: string, report: ReportDefinition): ReportOutline {
  const { title, area, summary, filters, isBalance = false } = report;
  return {
    ...{ name, title, area, summary, filters, isBalance },
    figures: Object.entries(report.figures).map(([name, figure]) => ({ name, ...figure })),
    groupings: Object.entries(report.groupings).map(([name, { label, shape, figures }]) => ({
      name,
      label,
      shape: shape ?? 'list',
      figures: figures ?? Object.keys(report.figures),
    })),
  };
}

export function listReports(ctx: Context): Promise<Page<ReportOutline>> {
  const items = [...REPORTS]
    .filter(([, report]) => isOpenTo(ctx, report))
    .map(([name, report]) => outlineOf(name, report));
  return Promise.resolve({ items, total: items.length });
}
