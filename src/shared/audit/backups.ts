export const BACKUPS_ACTIONS = {} as const;
