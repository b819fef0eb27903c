export const BODY_REGIONS = [
  'NECK',
  'SHOULDER',
  'ELBOW',
  'WRIST_HAND',
  'UPPER_BACK',
  'LOW_BACK',
  'HIP',
  'KNEE',
  'ANKLE_FOOT',
  'WHOLE_BODY',
] as const;
export type BodyRegion = (typeof BODY_REGIONS)[number];
export const BODY_REGION_NAMES: Record<BodyRegion, string> = {
  NECK: 'Neck',
  SHOULDER: 'Shoulder',
  ELBOW: 'Elbow',
  WRIST_HAND: 'Wrist and hand',
  UPPER_BACK: 'Upper back',
  LOW_BACK: 'Low back and core',
  HIP: 'Hip',
  KNEE: 'Knee',
  ANKLE_FOOT: 'Ankle and foot',
  WHOLE_BODY: 'Balance and whole body',
};

/** An exercise that needs nothing has an empty list. */
export const EQUIPMENT = [
  'MAT',
  'CHAIR',
  'WALL',
  'TABLE',
  'STEP',
  'BAND',
  'WEIGHT',
  'TOWEL',
  'BALL',
  'STICK',
] as const;
export type Equipment = (typeof EQUIPMENT)[number];
export const EQUIPMENT_NAMES: Record<Equipment, string> = {
  MAT: 'Mat',
  CHAIR: 'Chair',
  WALL: 'Wall',
  TABLE: 'Table or worktop',
  STEP: 'Step',
  BAND: 'Resistance band',
  WEIGHT: 'Hand weight',
  TOWEL: 'Towel',
  BALL: 'Ball',
  STICK: 'Stick',
};

export const GOALS = ['MOBILITY', 'STRETCH', 'STRENGTH', 'CONTROL', 'BALANCE'] as const;
export type Goal = (typeof GOALS)[number];
export const GOAL_NAMES: Record<Goal, string> = {
  MOBILITY: 'Mobility',
  STRETCH: 'Stretch',
  STRENGTH: 'Strength',
  CONTROL: 'Control and posture',
  BALANCE: 'Balance',
};

export const DIFFICULTIES = ['EASY', 'MODERATE', 'HARD'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];
export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  EASY: 'Easy',
  MODERATE: 'Moderate',
  HARD: 'Hard',
};

/** BOTH is the two sides together; EACH is one and then the other, which takes twice as long. */
