import type { Activity, NewOutcome } from '../../../shared/contract/outcomes.ts';
import { badInput } from '../../../shared/errors.ts';
import {
  DEGREES,
  GRADE,
  isScore,
  SCALES,
  STRENGTH_UNITS,
  type Scale,
  type Side,
} from '../../../shared/outcome-measures.ts';

interface Columns {
  name: string | null;
  side: Side | null;
  unit: string | null;
  lowerIsBetter: boolean | null;
  value: number;
  activities: string | null;
}

type Given = Omit<NewOutcome, 'activities'> & { activities?: Activity[] | null };
type Bounds = Pick<Scale, 'least' | 'most'> & { whole?: boolean };

/** Below zero is short of neutral, as a knee that lacks 10° of extension. */
const RANGE_BOUNDS = { least: -180, most: 360 };
const GRADE_BOUNDS = { least: 0, most: 5 };
const FORCE_BOUNDS = { least: 0, most: 10_000 };

/** Checks a reading against its measure, and gives it as it is stored. */
export function outcomeColumns(given: Given): Columns {
  const { measure, name, side = null, activities } = given;
  if (isScore(measure)) {
    const unnamed = { name: null, side: null, unit: null, lowerIsBetter: null };
    if (measure !== 'PSFS')
      return { ...unnamed, value: within(given.value, SCALES[measure]), activities: null };
    if (!activities) throw badInput('activities', 'Give the activities, each with its score.');
    const mean = activities.reduce((sum, { score }) => sum + score, 0) / activities.length;
    return {
      ...unnamed,
      value: Math.round(mean * 10) / 10,
      activities: JSON.stringify(activities),
    };
  }

  if (!name) throw badInput('name', 'Name what was measured.');
  const physical = { name, side, lowerIsBetter: false, activities: null };
  if (measure === 'RANGE')
    return { ...physical, unit: DEGREES, value: within(given.value, RANGE_BOUNDS) };
  if (measure === 'OWN') {
    const lowerIsBetter = given.lowerIsBetter ?? false;
    return { ...physical, lowerIsBetter, unit: given.unit ?? null, value: required(given.value) };
  }
  const unit = given.unit ?? GRADE;
  if (!STRENGTH_UNITS.includes(unit))
    throw badInput('unit', `Strength is measured in ${STRENGTH_UNITS.join(', ')}.`);
  const value = within(given.value, unit === GRADE ? GRADE_BOUNDS : FORCE_BOUNDS);
  return { ...physical, unit, value };
}

function required(value: number | undefined): number {
  if (value === undefined) throw badInput('value', 'Give the value.');
  return value;
}

function within(given: number | undefined, { least, most, whole }: Bounds): number {
  const value = required(given);
  if (value < least || value > most || (whole && !Number.isInteger(value)))
    throw badInput('value', `Use a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`);
  return value;
}
