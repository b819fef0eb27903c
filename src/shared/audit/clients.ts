export const CLIENTS_ACTIONS = {
  'client.created': 'Added a client',
  'client.opened': 'Opened a client’s record',
  'client.appointment-opened': 'Opened a client’s appointment',
  'client.updated': 'Changed a client',
  'client.archived': 'Archived a client',
  'client.restored': 'Restored a client',
} as const;
