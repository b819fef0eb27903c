import { ANKLE_AND_FOOT } from './ankle-foot.ts';
import { BALANCE } from './balance.ts';
import { ELBOW } from './elbow.ts';
import type { CatalogueExercise, CatalogueTemplate } from './entry.ts';
import { HIP } from './hip.ts';
import { KNEE } from './knee.ts';
import { LOW_BACK } from './low-back.ts';
import { NECK } from './neck.ts';
import { SHOULDER } from './shoulder.ts';
import { templatesFrom } from './templates.ts';
import { UPPER_BACK } from './upper-back.ts';
import { WRIST_AND_HAND } from './wrist-hand.ts';

export type { CatalogueExercise, CatalogueTemplate };

/** Model-written: the prescribing practitioner must check each exercise for their client. */
export const CATALOGUE: CatalogueExercise[] = [
  ...NECK,
  ...SHOULDER,
  ...ELBOW,
  ...WRIST_AND_HAND,
  ...UPPER_BACK,
  ...LOW_BACK,
  ...HIP,
  ...KNEE,
  ...ANKLE_AND_FOOT,
  ...BALANCE,
];

export const TEMPLATES: CatalogueTemplate[] = templatesFrom(CATALOGUE);
