export const CALLS_ACTIONS = {} as const;
