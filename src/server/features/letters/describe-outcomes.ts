import type { Outcome } from '../../../shared/contract/outcomes.ts';
import type { Format } from '../../../shared/format.ts';
import { SCALES } from '../../../shared/outcome-measures.ts';
import {
  changeIn,
  changeInWords,
  seriesOf,
  valueInWords,
  type Series,
} from '../../../shared/outcome-series.ts';

/** A line for each thing measured, from its first reading to its last. */
export function describeOutcomes(outcomes: Outcome[], format: Format): string {
  return seriesOf(outcomes)
    .map((series) => `• ${series.title}: ${course(series, format)}`)
    .join('\n');
}

function course(series: Series, format: Format): string {
  const [first, last] = [series.readings[0]!, series.readings.at(-1)!];
  const dated = (reading: Outcome): string =>
    `${valueInWords(reading, reading.value, format)} on ${format.date(reading.measuredOn)}`;
  if (last.measure === 'GROC')
    return `${dated(last)} (on a scale from ${SCALES.GROC.least} to +${SCALES.GROC.most})`;

  const change = changeIn(series);
  if (!change) return dated(first);
  const weight = change.matters ? ', a clinically important change' : '';
  return `${dated(first)}, ${dated(last)} (${changeInWords(last, change, format)}${weight})`;
}
