// How outcomes are read over time: by the chart, and by a letter.
import type { Outcome } from './contract/outcomes.ts';
import type { Format } from './format.ts';
import { DEGREES, GRADE, isScore, SCALES, SIDE_NAMES, type Scale } from './outcome-measures.ts';

export type Measured = Pick<Outcome, 'measure' | 'name' | 'side' | 'unit' | 'lowerIsBetter'>;

/** The readings of one thing, oldest first. */
export interface Series extends Pick<Scale, 'lowerIsBetter' | 'matters'> {
  key: string;
  title: string;
  readings: Outcome[];
}

export interface Change {
  by: number;
  direction: 'better' | 'worse' | 'same';
  /** Null where no threshold is agreed. */
  matters: boolean | null;
}

export function titleOf({ measure, name, side }: Measured): string {
  if (isScore(measure)) return SCALES[measure].name;
  const what = measure === 'STRENGTH' ? `${name} strength` : name!;
  return side ? `${what}, ${SIDE_NAMES[side].toLowerCase()}` : what;
}

/** Takes outcomes oldest first. Scores come before physical measurements. */
export function seriesOf(outcomes: Outcome[]): Series[] {
  const series = new Map<string, Series>();
  for (const outcome of outcomes) {
    const { measure, name, side, unit } = outcome;
    const key = JSON.stringify([measure, name?.toLowerCase(), side, unit?.toLowerCase()]);
    const { lowerIsBetter, matters } = isScore(measure)
      ? SCALES[measure]
      : { lowerIsBetter: outcome.lowerIsBetter ?? false, matters: null };
    const readings = series.get(key)?.readings ?? [];
    readings.push(outcome);
    series.set(key, { key, title: titleOf(outcome), lowerIsBetter, matters, readings });
  }
  const isPhysical = ({ readings }: Series): number => Number(!isScore(readings[0]!.measure));
  return [...series.values()].sort((a, b) => isPhysical(a) - isPhysical(b));
}

/** From the first reading to a later one, by default the last. A first reading has none. */
export function changeIn(series: Series, reading = series.readings.at(-1)!): Change | null {
  const first = series.readings[0]!;
  // A global rating is itself a change, from zero.
  const isRating = reading.measure === 'GROC';
  if (reading === first && !isRating) return null;
  const by = Math.round((reading.value - (isRating ? 0 : first.value)) * 100) / 100;
  return {
    by,
    direction: by === 0 ? 'same' : by < 0 === series.lowerIsBetter ? 'better' : 'worse',
    matters: series.matters === null ? null : Math.abs(by) >= series.matters,
  };
}

/** Such as "7/10", "+5", "120°" or "14 kg". */
export function valueInWords(of: Measured, value: number, format: Format): string {
  const { measure, unit } = of;
  const number = format.number(value);
  if (measure === 'GROC') return value > 0 ? `+${number}` : number;
  if (isScore(measure)) return `${number}/${SCALES[measure].most}`;
  if (!unit) return number;
  return unit === DEGREES || unit === GRADE ? number + unit : `${number} ${unit}`;
}

/** Such as "4 points better" or "15° worse". */
export function changeInWords(of: Measured, { by, direction }: Change, format: Format): string {
  if (direction === 'same') return 'no change';
  const size = Math.abs(by);
  const step = isScore(of.measure) ? 'point' : of.unit === GRADE ? 'grade' : undefined;
  const amount = step
    ? `${format.number(size)} ${step}${size === 1 ? '' : 's'}`
    : valueInWords(of, size, format);
  return `${amount} ${direction}`;
}
