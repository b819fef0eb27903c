import {
  CLIENT_FIELD_NAMES,
  type LinkField,
} from '../../../../../shared/contract/client-columns.ts';

/** Each of the owners with each of the details: "guardian email", "parent email" and so on. */
function each(owners: string, details: string): string {
  const names = owners
    .split(',')
    .flatMap((owner) => details.split(',').map((detail) => `${owner} ${detail}`));
  return names.join();
}

const FIRST =
  'guardian, guardian 1, parent guardian, parent or guardian, parent, parent 1, legal guardian';
const SECOND = 'second guardian, guardian 2, parent guardian 2, parent 2, second parent';
const NAME = ', name, full name, first name, last name, surname';
const RELATIONSHIP = 'relationship, relation';
const EMAIL = 'email, email address';
const PHONE = 'phone, mobile, phone number, mobile phone, telephone, tel';
const DATE = 'date, on, at';

const TREATMENT = 'treatment consent, consent to treatment, consent to treat';
const REMINDERS =
  'reminders consent, reminder consent, consent to reminders, send reminders, reminders';
const MARKETING = `marketing consent, consent to marketing, accepts marketing, marketing opt in,
  accepted email marketing, email marketing, send marketing emails, marketing, newsletter`;

export const LINK_COLUMN_NAMES: Record<LinkField, string> = {
  tags: 'tags, tag',
  doctor: `doctor, doctor name, referring doctor, gp, gp name, family doctor, general practitioner,
    physician, primary care physician, referring physician, hausarzt, huisarts, médecin traitant`,
  doctorPractice: 'doctors practice, doctor practice, gp practice, gp surgery',
  insurer: `insurer, insurer name, insurance company, insurance provider, insurance, health insurer,
    health fund, krankenkasse, zorgverzekeraar`,
  billedTo: 'billed to, bill to, invoice to, who is billed',
  billedToKind: CLIENT_FIELD_NAMES.billedToKind,
  billedToId: CLIENT_FIELD_NAMES.billedToId,
  guardian1Name: each(FIRST, NAME),
  guardian1Relationship: each(FIRST, RELATIONSHIP),
  guardian1Email: each(FIRST, EMAIL),
  guardian1Phone: each(FIRST, PHONE),
  guardian1Address: each(FIRST, 'address'),
  guardian1Receives: CLIENT_FIELD_NAMES.guardian1Receives,
  guardian1Id: CLIENT_FIELD_NAMES.guardian1Id,
  guardian2Name: each(SECOND, NAME),
  guardian2Relationship: each(SECOND, RELATIONSHIP),
  guardian2Email: each(SECOND, EMAIL),
  guardian2Phone: each(SECOND, PHONE),
  guardian2Address: each(SECOND, 'address'),
  guardian2Receives: CLIENT_FIELD_NAMES.guardian2Receives,
  guardian2Id: CLIENT_FIELD_NAMES.guardian2Id,
  treatmentConsent: TREATMENT,
  treatmentConsentDate: each(TREATMENT, DATE),
  remindersConsent: REMINDERS,
  remindersConsentDate: each(REMINDERS, DATE),
  marketingConsent: MARKETING,
  marketingConsentDate: each(MARKETING, DATE),
};
