export const LOGS_ACTIONS = {
  'log.received': 'A client logged an exercise session',
} as const;
