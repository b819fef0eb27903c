export const MESSAGES_ACTIONS = {} as const;
