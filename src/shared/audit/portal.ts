export const PORTAL_ACTIONS = {
  'portal.invited': 'Gave access to a client’s portal',
  'portal.withdrawn': 'Withdrew access to a client’s portal',
  'portal.signed-in': 'Signed in to a client’s portal',
} as const;
