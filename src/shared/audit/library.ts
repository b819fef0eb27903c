export const LIBRARY_ACTIONS = {} as const;
