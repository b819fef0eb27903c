export const EMAIL_ACTIONS = {
  'mail.written': 'Wrote an e-mail to a client',
  'mail.opened': 'Read mail that was sent to a client',
  'mail.retried': 'Tried mail again',
  'mail.tested': 'Sent a test mail',
  'group-mail.written': 'Wrote an e-mail to a group',
  'group-mail.stopped': 'Stopped an e-mail to a group',
  'mail-template.created': 'Added a mail template',
  'mail-template.updated': 'Changed a mail template',
  'letter.mailed': 'Mailed a letter',
} as const;
