/** Every action that the audit log records, with the words in which a reader sees it. */
export const AUDIT_ACTIONS = {
  // Accounts
  'login.started': 'Logged in',
  'login.switched': 'Switched to this role',
  'login.devices-signed-out': 'Signed out other devices',
  'account.updated': 'Changed their profile',
  'account.password-changed': 'Changed their password',
  'account.password-reset': 'Set a new password with a code',
  'account.email-changed': 'Changed their e-mail address',
  'account.two-factor-on': 'Set up two-factor',
  'account.two-factor-off': 'Turned off two-factor',
  'account.recovery-codes-renewed': 'Made new recovery codes',
  'account.reset-by-operator': 'Reset a team member’s account',
  'member.password-required': 'Required a new password of a team member',
  'member.two-factor-reset': 'Reset a team member’s two-factor',
  'clinic.security-changed': 'Changed the clinic’s security rules',
  'clinic.approved': 'Approved the clinic',

  // Clinic and team
  'clinic.created': 'Created the clinic',
  'clinic.updated': 'Changed the clinic’s details',
  'clinic.opened': 'Opened the clinic for work',
  'member.added': 'Added a team member',
  'member.updated': 'Changed a team member',
  'member.approved': 'Approved a request to join',
  'member.rejected': 'Rejected a request to join',
  'member.deactivated': 'Deactivated a team member',
  'member.reactivated': 'Reactivated a team member',
  'member.role-given': 'Gave a team member a further role',
  'invitation.sent': 'Sent an invitation',
  'invitation.revoked': 'Revoked an invitation',
  'invitation.accepted': 'Accepted an invitation',
  'clinic.join-code-replaced': 'Replaced the join code',
  'audit-log.exported': 'Exported the audit log',

  // Hours, time off and rooms
  'hours.changed': 'Changed weekly hours',
  'hours.exception-set': 'Set other hours for a date',
  'hours.exception-removed': 'Gave a date its usual hours',
  'time-off.added': 'Entered time off',
  'time-off.changed': 'Changed time off',
  'time-off.removed': 'Removed time off',
  'closed-days.added': 'Entered closed days',
  'closed-days.removed': 'Removed closed days',
  'room.created': 'Added a room',
  'room.updated': 'Changed a room',

  // Clients
  'client.created': 'Added a client',
  'client.opened': 'Opened a client’s record',
  'client.appointment-opened': 'Opened a client’s appointment',
  'client.updated': 'Changed a client',
  'client.archived': 'Archived a client',
  'client.restored': 'Restored a client',

  // Import and export
  'import.started': 'Started an import',
  'import.finished': 'Finished an import',
  'import.failed': 'Gave up on an import',
  'import.undone': 'Undid an import',
  'clients.exported': 'Exported the client list',

  // Services and the diary
  'service.created': 'Added a service',
  'service.updated': 'Changed a service',
  'service.archived': 'Archived a service',
  'service.restored': 'Restored a service',
  'service.offers-set': 'Set which services a practitioner offers',
  'appointment.booked': 'Booked an appointment',
  'appointment.changed': 'Moved or changed an appointment',
  'appointment.status-set': 'Set an appointment’s status',
  'appointment.cancelled': 'Cancelled an appointment',
  'appointment.squeezed-in': 'Squeezed in an appointment',
  'appointment.history-added': 'Added appointments from earlier records',
  'class.scheduled': 'Scheduled a class',
  'class.changed': 'Moved or changed a class',
  'class.cancelled': 'Called off a class',
  'wait-list.added': 'Put a client on the wait list',
  'wait-list.updated': 'Changed an entry of the wait list',
  'feed.created': 'Made a calendar feed',
  'feed.revoked': 'Revoked a calendar feed',
} as const;

export type AuditAction = keyof typeof AUDIT_ACTIONS;

/** An entry from another version may hold an action that is not in the list. */
export function actionInWords(action: string): string {
  return AUDIT_ACTIONS[action as AuditAction] ?? action;
}
