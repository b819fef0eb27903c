import type { SeriesChange, SeriesPlan } from '../../../../shared/contract/series.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { loadDirectory } from '../store/load-directory.ts';
import { draftSeriesChange } from './draft-series-change.ts';

export async function previewSeriesChange(
  ctx: ClinicContext,
  change: SeriesChange,
): Promise<SeriesPlan> {
  const { occurrences } = await draftSeriesChange(ctx, await loadDirectory(ctx), change);
  return { occurrences };
}
