export const AUTOMATIC_MAIL_ACTIONS = {
  'automatic-mail.changed': 'Changed a kind of automatic mail',
} as const;
