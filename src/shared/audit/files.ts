export const FILES_ACTIONS = {} as const;
