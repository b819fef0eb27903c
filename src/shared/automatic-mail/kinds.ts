export const AUTOMATIC_KINDS = [
  'CONFIRMATION',
  'CHANGE',
  'CANCELLATION',
  'REMINDER',
  'PROGRAMME',
  'MISSED_EXERCISES',
  'RECALL',
  'OVERDUE_INVOICE',
] as const;
export type AutomaticKind = (typeof AUTOMATIC_KINDS)[number];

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
};
const PROGRAMME = { ...EVERY_KIND, 'programme.title': 'Programme’s title' };
const INVOICE = {
  ...EVERY_KIND,
  'invoice.details': 'Number, due date and balance, of each invoice',
  'invoice.balance': 'Amount overdue',
  'invoice.howToPay': 'Payment details from the billing settings',
};

export type FieldValues = Partial<
  Record<keyof (typeof APPOINTMENT & typeof PROGRAMME & typeof INVOICE), string | null>
>;

/** What each kind's wording can hold between double braces. */
export const FIELDS_OF: Record<AutomaticKind, Record<string, string>> = {
  CONFIRMATION: APPOINTMENT,
  CHANGE: APPOINTMENT,
  CANCELLATION: APPOINTMENT,
  REMINDER: APPOINTMENT,
  PROGRAMME,
  MISSED_EXERCISES: PROGRAMME,
  RECALL: EVERY_KIND,
  OVERDUE_INVOICE: INVOICE,
};

interface TimingRule {
  /** How many numbers there may be. */
  most: number;
  min: number;
  max: number;
  unit: 'hours' | 'days';
}

export const TIMING_OF: Partial<Record<AutomaticKind, TimingRule>> = {
  REMINDER: { most: 3, min: 1, max: AUTOMATIC_LIMITS.longestLeadHours, unit: 'hours' },
  MISSED_EXERCISES: { most: 1, min: 2, max: 14, unit: 'days' },
  OVERDUE_INVOICE: { most: 3, min: 1, max: 90, unit: 'days' },
};
