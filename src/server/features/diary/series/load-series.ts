import { conflict } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { isAmong } from '../../../platform/database/any-of.ts';
import type { Placed } from '../rules/entry.ts';
import type { Member } from '../rules/series-plan.ts';
import { invoicedAmong } from '../store/billing.ts';
import { loadEntries, loadEntry } from '../store/load-entries.ts';

/** The series of one appointment, which is its `anchor`. */
export async function loadSeries(
  ctx: ClinicContext,
  id: string,
): Promise<{ anchor: Placed; members: Member[] }> {
  const anchor = await loadEntry(ctx, id);
  const { seriesId } = anchor.entry;
  if (!seriesId) throw conflict('NOT_IN_SERIES', 'This appointment is not part of a series.');
  const placed = await loadEntries(ctx, isAmong('seriesId', [seriesId]));
  const ids = placed.map(({ entry }) => entry.id);
  const invoiced = await invoicedAmong(ctx, ids);
  return {
    anchor,
    members: placed.map((each) => ({ ...each, invoiced: invoiced.has(each.entry.id) })),
  };
}
