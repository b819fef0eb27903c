export const AUTOMATIC_MAIL_ACTIONS = {} as const;
