export const PROGRAMMES_ACTIONS = {} as const;
