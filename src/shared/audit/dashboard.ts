export const DASHBOARD_ACTIONS = {} as const;
