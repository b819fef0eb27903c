export const NOTES_ACTIONS = {} as const;
