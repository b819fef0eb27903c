export const PORTAL_ACTIONS = {
  'portal.invited': 'Gave access to a client’s portal',
  'portal.withdrawn': 'Withdrew access to a client’s portal',
  'portal.signed-in': 'Signed in to a client’s portal',
  'portal.details-changed': 'Changed a client’s details in the portal',
  'portal.document-downloaded': 'Downloaded an invoice or receipt in the portal',
} as const;
