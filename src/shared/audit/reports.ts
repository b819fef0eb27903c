export const REPORTS_ACTIONS = {} as const;
