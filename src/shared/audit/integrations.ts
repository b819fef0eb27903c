export const INTEGRATIONS_ACTIONS = {} as const;
