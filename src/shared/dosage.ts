import * as z from 'zod';
import { text, Weekday } from './contract/fields.ts';
import { weekdayName } from './hours.ts';
import { counted, dotted } from './words.ts';

export const SIDES = ['LEFT', 'RIGHT', 'BOTH', 'EACH'] as const;
export type Side = (typeof SIDES)[number];
export const SIDE_NAMES: Record<Side, string> = {
  LEFT: 'Left side',
  RIGHT: 'Right side',
  BOTH: 'Both sides together',
  EACH: 'Each side',
};

export const DOSAGE_LIMITS = {
  sets: 20,
  repetitions: 200,
  holdSeconds: 600,
  restSeconds: 600,
  durationSeconds: 7200,
  loadLength: 40,
  timesPerDay: 12,
} as const;

const upTo = (most: number): z.ZodOptional<z.ZodInt> => z.int().min(1).max(most).optional();

export const Dosage = z.object({
  sets: upTo(DOSAGE_LIMITS.sets),
  repetitions: upTo(DOSAGE_LIMITS.repetitions),
  /** Of each repetition. */
  holdSeconds: upTo(DOSAGE_LIMITS.holdSeconds),
  /** Between sets. */
  restSeconds: upTo(DOSAGE_LIMITS.restSeconds),
  /** Of each set, for what is timed rather than counted. */
  durationSeconds: upTo(DOSAGE_LIMITS.durationSeconds),
  load: text(DOSAGE_LIMITS.loadLength).optional(),
  side: z.enum(SIDES).optional(),
  /** Monday is 1. None means every day. */
  weekdays: z
    .array(Weekday)
    .max(7)
    .refine((days) => new Set(days).size === days.length, 'Name each day once')
    .optional(),
  timesPerDay: upTo(DOSAGE_LIMITS.timesPerDay),
});
export type Dosage = z.infer<typeof Dosage>;

function timeInWords(seconds: number): string {
  if (seconds < 60) return `${seconds} s`;
  const minutes = `${Math.floor(seconds / 60)} min`;
  return seconds % 60 ? `${minutes} ${seconds % 60} s` : minutes;
}

function amountInWords({ sets, repetitions, durationSeconds }: Dosage): string {
  const each = [
    repetitions && counted(repetitions, 'rep'),
    durationSeconds && timeInWords(durationSeconds),
  ]
    .filter(Boolean)
    .join(' in ');
  if (!sets) return each;
  return each ? `${counted(sets, 'set')} of ${each}` : counted(sets, 'set');
}

function daysInWords(weekdays: number[]): string {
  if (weekdays.length === 7) return 'every day';
  return [...new Set(weekdays)].sort().map(weekdayName).join(', ');
}

/** Such as "3 sets of 10 reps · hold 5 s · each side · twice a day". Empty when nothing is set. */
export function dosageInWords(dosage: Dosage): string {
  const { holdSeconds, restSeconds, load, side, weekdays, timesPerDay } = dosage;
  return dotted(
    amountInWords(dosage),
    holdSeconds && `hold ${timeInWords(holdSeconds)}`,
    restSeconds && `rest ${timeInWords(restSeconds)}`,
    load,
    side && SIDE_NAMES[side].toLowerCase(),
    timesPerDay && `${['once', 'twice'][timesPerDay - 1] ?? `${timesPerDay} times`} a day`,
    weekdays && daysInWords(weekdays),
  );
}
