export const DASHBOARD_ACTIONS = {
  'attention.listed': 'Read the list of clients who need attention',
  'attention.snoozed': 'Snoozed a client on their list of those who need attention',
  'attention.woken': 'Brought a snoozed client back to their list',
} as const;
