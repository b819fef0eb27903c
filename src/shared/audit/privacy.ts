export const PRIVACY_ACTIONS = {} as const;
