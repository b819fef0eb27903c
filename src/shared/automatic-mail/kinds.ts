export const MAIL_KINDS = [
  'CONFIRMATION',
  'CHANGE',
  'CANCELLATION',
  'REMINDER',
  'NEW_PROGRAMME',
  'MISSED_EXERCISES',
  'RECALL',
  'OVERDUE_INVOICE',
] as const;
export type MailKind = (typeof MAIL_KINDS)[number];

export const AUTOMATIC_LIMITS = {
  subject: 200,
  body: 5000,
  sms: 320,
  /** How long a confirmation waits for a slip to be corrected. */
  waitMinutes: 5,
  longestLeadHours: 14 * 24,
  /** Only confirmations, and reminders that cannot wait, leave outside these hours. */
  dayStartsAt: 8,
  dayEndsAt: 21,
};

const EVERY_KIND = {
  'client.firstName': 'Client’s first name',
  'client.name': 'Client’s full name',
  'clinic.name': 'Clinic’s name',
  'clinic.phone': 'Clinic’s phone number',
  'clinic.address': 'Clinic’s address',
};
const APPOINTMENT = {
  ...EVERY_KIND,
  'appointment.details': 'What, when and where, of each appointment',
  'appointment.when': 'Date and time',
  'appointment.service': 'Service',
  'practitioner.name': 'Practitioner’s name',
  'link.appointment': 'Link to confirm or cancel',
  'link.portal': 'Link to the portal, for a client who has it',
};
const PROGRAMME = {
  ...EVERY_KIND,
  'programme.title': 'Programme’s title',
  'link.portal': 'Link to the portal',
};

/** The numbers that say when a kind goes. */
export interface TimingRule {
  most: number;
  max: number;
  min: number;
}

interface Kind {
  name: string;
  /** What its wording can hold between double braces. */
  fields: Record<string, string>;
  timing?: TimingRule;
}

export const KINDS: Record<MailKind, Kind> = {
  CONFIRMATION: { name: 'Confirmation', fields: APPOINTMENT },
  CHANGE: { name: 'Change', fields: APPOINTMENT },
  CANCELLATION: {
    name: 'Cancellation',
    fields: { ...APPOINTMENT, 'link.booking': 'Link to online booking, while that is on' },
  },
  REMINDER: {
    name: 'Reminder',
    fields: { ...APPOINTMENT, 'link.call': 'Link to join, for a video appointment' },
    timing: { most: 3, min: 1, max: AUTOMATIC_LIMITS.longestLeadHours },
  },
  NEW_PROGRAMME: { name: 'New programme', fields: PROGRAMME },
  MISSED_EXERCISES: {
    name: 'Missed exercises',
    fields: PROGRAMME,
    timing: { most: 1, min: 2, max: 14 },
  },
  RECALL: {
    name: 'Recall',
    fields: { ...EVERY_KIND, 'link.booking': 'Link to online booking, while that is on' },
  },
  OVERDUE_INVOICE: {
    name: 'Overdue invoice',
    fields: {
      ...EVERY_KIND,
      'invoice.details': 'Number, due date and balance, of each invoice',
      'invoice.balance': 'Amount overdue',
      'invoice.howToPay': 'Payment details from the billing settings',
    },
    timing: { most: 3, min: 1, max: 90 },
  },
};
