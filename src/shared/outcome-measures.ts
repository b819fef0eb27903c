export const SCORES = ['PAIN', 'PSFS', 'GROC', 'LEFS', 'QUICKDASH', 'ODI', 'NDI', 'KOOS'] as const;
export type Score = (typeof SCORES)[number];
/** Range of motion, strength, and whatever else the practitioner measures. */
const PHYSICAL = ['RANGE', 'STRENGTH', 'OWN'] as const;
export const MEASURES = [...SCORES, ...PHYSICAL] as const;
export type Measure = (typeof MEASURES)[number];

export const SIDES = ['LEFT', 'RIGHT'] as const;
export type Side = (typeof SIDES)[number];
export const SIDE_NAMES: Record<Side, string> = { LEFT: 'Left', RIGHT: 'Right' };

export interface Scale {
  name: string;
  shortName: string;
  least: number;
  most: number;
  lowerIsBetter: boolean;
  /** The smallest change that matters to a client, where one is agreed. */
  matters: number | null;
  whole: boolean;
}

const OUT_OF_100 = { least: 0, most: 100, whole: false };

export const SCALES: Record<Score, Scale> = {
  PAIN: {
    ...{ name: 'Numeric pain rating', shortName: 'Pain' },
    ...{ least: 0, most: 10, whole: true, lowerIsBetter: true, matters: 2 },
  },
  PSFS: {
    ...{ name: 'Patient-specific functional scale', shortName: 'PSFS' },
    ...{ least: 0, most: 10, whole: false, lowerIsBetter: false, matters: 2 },
  },
  GROC: {
    ...{ name: 'Global rating of change', shortName: 'Global change' },
    ...{ least: -7, most: 7, whole: true, lowerIsBetter: false, matters: null },
  },
  LEFS: {
    ...{ name: 'Lower Extremity Functional Scale', shortName: 'LEFS' },
    ...{ least: 0, most: 80, whole: true, lowerIsBetter: false, matters: 9 },
  },
  QUICKDASH: {
    ...{ name: 'QuickDASH', shortName: 'QuickDASH' },
    ...{ ...OUT_OF_100, lowerIsBetter: true, matters: 14 },
  },
  ODI: {
    ...{ name: 'Oswestry Disability Index', shortName: 'ODI' },
    ...{ ...OUT_OF_100, lowerIsBetter: true, matters: 12 },
  },
  NDI: {
    ...{ name: 'Neck Disability Index', shortName: 'NDI' },
    ...{ ...OUT_OF_100, lowerIsBetter: true, matters: 14 },
  },
  KOOS: {
    ...{ name: 'Knee injury and Osteoarthritis Outcome Score', shortName: 'KOOS' },
    ...{ ...OUT_OF_100, lowerIsBetter: false, matters: null },
  },
};

export function isScore(measure: Measure): measure is Score {
  return measure in SCALES;
}

export const DEGREES = '°';
/** The usual grading of muscle strength by hand. */
export const GRADE = '/5';
export const STRENGTH_UNITS = [GRADE, 'kg', 'N', 'lb'];
export const PSFS_ACTIVITIES = { least: 3, most: 5 };
