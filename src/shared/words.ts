import type { Format } from './format.ts';

/** As "1 appointment" or "3 classes". A count that may be long wants a `format`. */
export function counted(count: number, noun: string, format?: Pick<Format, 'number'>): string {
  const plural = noun.endsWith('s') ? `${noun}es` : `${noun}s`;
  return `${format?.number(count) ?? count} ${count === 1 ? noun : plural}`;
}

/** The parts that there are, on one line. */
export function dotted(...parts: (string | false | 0 | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** As on a player: 0:42, 12:05. */
export function minutesAndSeconds(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
