// What reading, planning and exporting must agree on.

export const GUARDIANS = ['guardian1', 'guardian2'] as const;

export const CONSENT_COLUMNS = [
  ['TREATMENT', 'treatmentConsent'],
  ['REMINDERS', 'remindersConsent'],
  ['MARKETING', 'marketingConsent'],
] as const;

/** The words of a guardian's "receives" column. */
export const RECEIVABLES = [
  ['getsReminders', 'reminders'],
  ['getsInvoices', 'invoices'],
  ['getsLetters', 'letters'],
] as const;

/** These name another client by the id that they have in the same export. */
export const ID_COLUMNS = ['billedToId', 'guardian1Id', 'guardian2Id'] as const;

export const ownHeader = (name: string): string => `${name} (own field)`;
