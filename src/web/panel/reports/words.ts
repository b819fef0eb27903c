import type { Figure, Reading } from '../../../shared/contract/reports.ts';
import type { Format } from '../../../shared/format.ts';

export const NOTHING = '–';

function hoursInWords(minutes: number, format: Format): string {
  return `${format.number(Math.round(minutes / 6) / 10)} h`;
}

export function valueInWords({ kind }: Figure, value: number | null, format: Format): string {
  if (value === null) return NOTHING;
  if (kind === 'money') return format.money(value);
  if (kind === 'minutes') return hoursInWords(value, format);
  return format.number(value) + (kind === 'share' ? '%' : '');
}

/** The count behind a share or a mean, such as "12 of 40". */
export function countInWords(figure: Figure, reading: Reading, format: Format): string | undefined {
  const { part = 0, whole } = reading;
  if (!whole) return undefined;
  if (figure.kind === 'mean') return `mean of ${format.number(whole)}`;
  if (figure.unit !== 'minutes') return `${format.number(part)} of ${format.number(whole)}`;
  return `${format.number(Math.round(part / 6) / 10)} of ${hoursInWords(whole, format)}`;
}

/** As "12 of 40 cases". */
export function countWithUnit(figure: Figure, reading: Reading, format: Format): string {
  const count = countInWords(figure, reading, format);
  if (!count || figure.unit === 'minutes') return count ?? '';
  return `${count} ${reading.whole === 1 ? figure.unit?.replace(/s$/, '') : figure.unit}`;
}

/** As "30% (12 of 40)". */
export function readingInWords(figure: Figure, reading: Reading, format: Format): string {
  const count = countInWords(figure, reading, format);
  return valueInWords(figure, reading.value, format) + (count ? ` (${count})` : '');
}
