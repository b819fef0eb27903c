export const EMAIL_ACTIONS = {} as const;
