import { GRADE, isScore, SCALES } from '../../../shared/outcome-measures.ts';
import type { Series } from '../../../shared/outcome-series.ts';

/** A score is drawn on its whole scale, so that a small change looks small. */
export function ticksOf({ readings }: Series): number[] | undefined {
  const { measure, unit } = readings[0]!;
  if (!isScore(measure)) return unit === GRADE ? [0, 1, 2, 3, 4, 5] : undefined;
  const { least, most } = SCALES[measure];
  return [least, (least + most) / 2, most];
}

/** From the value at which an improvement on the first reading matters, to the scale's best end. */
export function zoneThatMatters(series: Series): [number, number] | undefined {
  const { measure, value } = series.readings[0]!;
  if (!isScore(measure) || series.matters === null) return undefined;
  const { least, most } = SCALES[measure];
  const edge = value + (series.lowerIsBetter ? -series.matters : series.matters);
  return edge < least || edge > most ? undefined : [edge, series.lowerIsBetter ? least : most];
}
