/** What a mail to a client can be, in the clinic's words. */
export const MAIL_KIND_NAMES = {
  WRITTEN: 'Written by hand',
  GROUP: 'Group mail',
  CONFIRMATION: 'Confirmation',
  CHANGE: 'Changed appointment',
  CANCELLATION: 'Cancellation',
  REMINDER: 'Reminder',
  CALL: 'Video link',
  OFFER: 'Wait-list offer',
  PROGRAMME: 'New programme',
  MISSED_EXERCISES: 'Missed exercises',
  RECALL: 'Recall',
  MESSAGE: 'Notice of a message',
  FORM: 'Form',
  LETTER: 'Letter',
  INVOICE: 'Invoice',
  OVERDUE_INVOICE: 'Overdue invoice',
  RECEIPT: 'Receipt',
  STATEMENT: 'Statement',
  VOUCHER: 'Voucher',
} as const;
export type MailKind = keyof typeof MAIL_KIND_NAMES;

export const MAIL_STATE_NAMES = {
  QUEUED: 'Queued',
  SENT: 'Sent',
  FAILED: 'Failed',
  WITHDRAWN: 'Withdrawn',
} as const;
export type MailState = keyof typeof MAIL_STATE_NAMES;

/** Why nothing can be sent for a client. */
export const UNREACHED_REASONS = {
  NO_ADDRESS: 'No e-mail address on record',
  DECEASED: 'Has died',
  ERASED: 'Record erased',
  DECLINED_REMINDERS: 'Does not want reminders',
  NO_MARKETING_CONSENT: 'No consent to marketing',
} as const;
export type UnreachedReason = keyof typeof UNREACHED_REASONS;

/** Why a client of a group gets no message. */
export const LEFT_OUT_REASONS = {
  ...UNREACHED_REASONS,
  LACKS_FIELD: 'Nothing on record for a merge field',
  SHARED_ADDRESS: 'Shares an address with someone who gets it',
} as const;
export type LeftOutReason = keyof typeof LEFT_OUT_REASONS;
