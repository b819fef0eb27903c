export const SKIP_REASONS = ['PAIN', 'TIRED', 'TIME', 'EQUIPMENT', 'UNSURE', 'OTHER'] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

export const SKIP_REASON_NAMES: Record<SkipReason, string> = {
  PAIN: 'Too painful',
  TIRED: 'Too tired',
  TIME: 'No time',
  EQUIPMENT: 'No equipment',
  UNSURE: 'Not sure how to do it',
  OTHER: 'Another reason',
};
