/** Every action that the audit log records, with the words in which a reader sees it. */
export const AUDIT_ACTIONS = {
  // Accounts
  'login.started': 'Logged in',
  'login.switched': 'Switched to this role',

  // Clinic and team
  'clinic.created': 'Created the clinic',
  'clinic.updated': 'Changed the clinic’s details',
  'clinic.opened': 'Opened the clinic for work',
  'member.added': 'Joined the team',
  'member.updated': 'Changed a team member',

  // Hours, time off and rooms

  // Clients
  'client.created': 'Added a client',
  'client.opened': 'Opened a client’s record',
  'client.updated': 'Changed a client',
  'client.archived': 'Archived a client',
  'client.restored': 'Restored a client',

  // Import and export

  // Services and the diary
} as const;

export type AuditAction = keyof typeof AUDIT_ACTIONS;
