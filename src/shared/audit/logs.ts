export const LOGS_ACTIONS = {} as const;
