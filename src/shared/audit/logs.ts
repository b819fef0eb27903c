export const LOGS_ACTIONS = {
  'log.received': 'A client logged an exercise session',
  'client.logs-opened': 'Read a client’s pain and comments from home',
  'programme.threshold-changed': 'Changed a programme’s pain threshold',
  'pain-flags.listed': 'Read the list of clients flagged for pain',
  'pain-flags.marked': 'Marked a client’s pain flags as seen or not seen',
  'questionnaire.scheduled': 'Scheduled a questionnaire',
  'questionnaire.changed': 'Changed a questionnaire’s schedule',
  'questionnaire.answered': 'A client answered a questionnaire',
} as const;
