export const CALLS_ACTIONS = {
  'call.joined': 'Joined a video call',
  'call.link-sent': 'Sent a client the link to their video call',
  'offer.made': 'Offered a free time to the wait list',
  'offer.accepted': 'Accepted an offered time',
  'offer.declined': 'Turned down an offered time',
  'offer.settings-changed': 'Switched offers to the wait list on or off',
} as const;
