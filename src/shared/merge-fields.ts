/** What a letter or its template can hold between double braces, such as {{client.name}}. */
export const MERGE_FIELDS = {
  'client.name': 'Client’s full name',
  'client.firstName': 'Client’s first name',
  'client.dateOfBirth': 'Client’s date of birth',
  'client.address': 'Client’s address',
  'client.policyNumber': 'Client’s policy number',
  'case.complaint': 'Complaint',
  'case.referrer': 'Referrer',
  'case.payer': 'Payer',
  'case.authorisationNumber': 'Authorisation number',
  'case.sessionCap': 'Sessions authorised',
  'case.openedOn': 'Date the case was opened',
  'case.expiresOn': 'Date the case expires',
  'case.dischargedOn': 'Date of discharge',
  'case.dischargeReason': 'Reason for discharge',
  'visits.count': 'Number of visits',
  'visits.first': 'Date of the first visit',
  'visits.last': 'Date of the last visit',
  'visits.next': 'Date of the next visit',
  'visits.dates': 'Dates of all visits',
  'outcomes.change': 'Change in outcomes, as a list',
  'recipient.name': 'Recipient’s name',
  'recipient.organisation': 'Recipient’s organisation',
  'practitioner.name': 'Your name',
  'practitioner.signature': 'Your name, title and registration',
  'clinic.name': 'Clinic’s name',
  today: 'Today’s date',
} as const;

export type MergeField = keyof typeof MERGE_FIELDS;
/** A field that the record has nothing for is left out. */
export type MergeValues = Partial<Record<MergeField, string>>;

export const FIELD = /\{\{([^{}\n]*)\}\}/g;

export function isMergeField(name: string): name is MergeField {
  return Object.hasOwn(MERGE_FIELDS, name);
}

/** Each name between double braces, known or not, once. */
export function fieldsIn(text: string): string[] {
  return [...new Set([...text.matchAll(FIELD)].map((match) => match[1]!.trim()))];
}

/** A field without a value stays as it is, so that the writer sees the gap. */
export function fillFields(text: string, values: MergeValues): string {
  return text.replace(FIELD, (whole, typed: string) => {
    const name = typed.trim();
    return (isMergeField(name) && values[name]) || whole;
  });
}

/** Those that a mail can hold. None is clinical, since mail is not a safe place for that. */
export const MAIL_FIELDS: MergeField[] = [
  'client.firstName',
  'client.name',
  'visits.last',
  'visits.next',
  'practitioner.name',
  'practitioner.signature',
  'clinic.name',
  'today',
];
