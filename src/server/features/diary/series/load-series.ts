import { conflict } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import type { Placed } from '../rules/entry.ts';
import { isOneOf } from '../store/fragments.ts';
import { loadEntries, loadEntry } from '../store/load-entries.ts';

/** The series of one appointment, which is its `anchor`. */
export async function loadSeries(
  ctx: ClinicContext,
  id: string,
): Promise<{ anchor: Placed; members: Placed[] }> {
  const anchor = await loadEntry(ctx, id);
  const { seriesId } = anchor.entry;
  if (!seriesId) throw conflict('NOT_IN_SERIES', 'This appointment is not part of a series.');
  return { anchor, members: await loadEntries(ctx, isOneOf('seriesId', [seriesId])) };
}
