import type { Score } from '../../../shared/outcome-measures.ts';

/** What the demo's clients come with. Model-written, and no clinical guidance. */
export interface Condition {
  complaint: string;
  /** The complaint begins with "Left" or "Right". */
  sided?: boolean;
  /** With a usual first and last score. */
  questionnaire?: [Score, number, number];
  /** In degrees, likewise. */
  range?: [string, number, number];
  strength?: string;
  activities: string[];
  fromAge?: number;
}

export const CONDITIONS: Condition[] = [
  {
    complaint: 'Low back pain',
    questionnaire: ['ODI', 44, 12],
    activities: ['Sitting for an hour', 'Lifting the shopping', 'Putting on socks'],
  },
  {
    complaint: 'Low back pain with sciatica',
    questionnaire: ['ODI', 52, 18],
    activities: ['Driving to work', 'Standing to cook', 'Sleeping through the night'],
    fromAge: 25,
  },
  {
    complaint: 'Neck pain',
    questionnaire: ['NDI', 40, 10],
    range: ['Neck rotation', 45, 75],
    activities: ['Working at a screen', 'Looking over the shoulder', 'Reading in bed'],
  },
  {
    complaint: 'shoulder pain (rotator cuff)',
    sided: true,
    questionnaire: ['QUICKDASH', 50, 14],
    range: ['Shoulder abduction', 100, 170],
    strength: 'Shoulder external rotation',
    activities: ['Reaching a high shelf', 'Lying on that side', 'Putting on a coat'],
  },
  {
    complaint: 'frozen shoulder',
    sided: true,
    questionnaire: ['QUICKDASH', 60, 30],
    range: ['Shoulder flexion', 85, 145],
    activities: ['Washing hair', 'Reaching a back pocket', 'Fastening a seat belt'],
    fromAge: 42,
  },
  {
    complaint: 'tennis elbow',
    sided: true,
    questionnaire: ['QUICKDASH', 42, 10],
    activities: ['Lifting a kettle', 'Opening jars', 'Using a mouse'],
    fromAge: 28,
  },
  {
    complaint: 'knee osteoarthritis',
    sided: true,
    questionnaire: ['KOOS', 45, 72],
    range: ['Knee flexion', 105, 125],
    strength: 'Knee extension',
    activities: ['Going downstairs', 'Walking to the shops', 'Kneeling in the garden'],
    fromAge: 50,
  },
  {
    complaint: 'knee after ligament surgery',
    sided: true,
    questionnaire: ['LEFS', 28, 66],
    range: ['Knee flexion', 80, 135],
    strength: 'Knee extension',
    activities: ['Climbing stairs', 'Cycling', 'Squatting'],
  },
  {
    complaint: 'hip pain',
    sided: true,
    questionnaire: ['LEFS', 42, 68],
    strength: 'Hip abduction',
    activities: ['Walking uphill', 'Getting out of the car', 'Lying on that side'],
    fromAge: 35,
  },
  {
    complaint: 'ankle sprain',
    sided: true,
    questionnaire: ['LEFS', 36, 74],
    range: ['Ankle dorsiflexion', 4, 18],
    activities: ['Walking on rough ground', 'Running', 'Going downstairs'],
  },
];

export const PELVIC: Condition = {
  complaint: 'Pelvic girdle pain',
  activities: ['Turning over in bed', 'Walking for half an hour', 'Standing on one leg to dress'],
};
