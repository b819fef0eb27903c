export const CARE_ACTIONS = {} as const;
