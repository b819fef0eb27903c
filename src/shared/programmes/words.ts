import type { Exercise } from '../contract/exercises.ts';
import type { Content } from '../contract/programmes.ts';
import { EQUIPMENT, EQUIPMENT_NAMES } from '../exercise-terms.ts';

export const SAFETY_ADVICE =
  'Mild discomfort that soon settles is usual. Stop, and tell the clinic, if pain is sharp or keeps growing.';
export const WITHHELD = 'A private exercise: only practitioners see its video and instructions.';

export function stepsOf({ instructions }: Exercise): string[] {
  return (instructions ?? '').split('\n').filter((step) => step.trim());
}

/** Empty where the programme has neither date. */
export function datesInWords(
  { startsOn, endsOn }: Pick<Content, 'startsOn' | 'endsOn'>,
  date: (date: string) => string,
): string {
  if (startsOn && endsOn) return `${date(startsOn)} to ${date(endsOn)}`;
  if (startsOn) return `From ${date(startsOn)}`;
  return endsOn ? `Until ${date(endsOn)}` : '';
}

export function equipmentInWords(exercises: Exercise[]): string {
  return EQUIPMENT.filter((thing) => exercises.some(({ equipment }) => equipment.includes(thing)))
    .map((thing, index) => (index ? EQUIPMENT_NAMES[thing].toLowerCase() : EQUIPMENT_NAMES[thing]))
    .join(', ');
}
