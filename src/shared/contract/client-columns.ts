import * as z from 'zod';
import type { ClientDetails } from './clients.ts';

/** The columns that become tags, contacts, relatives and consents. */
const LINK_FIELD_NAMES = {
  tags: 'Tags',
  doctor: 'Doctor',
  doctorPractice: 'Doctor’s practice',
  insurer: 'Insurer',
  billedTo: 'Billed to',
  billedToKind: 'Billed to kind',
  billedToId: 'Billed to Kinehub id',
  guardian1Name: 'Guardian',
  guardian1Relationship: 'Guardian relationship',
  guardian1Email: 'Guardian e-mail',
  guardian1Phone: 'Guardian phone',
  guardian1Address: 'Guardian address',
  guardian1Receives: 'Guardian receives',
  guardian1Id: 'Guardian Kinehub id',
  guardian2Name: 'Second guardian',
  guardian2Relationship: 'Second guardian relationship',
  guardian2Email: 'Second guardian e-mail',
  guardian2Phone: 'Second guardian phone',
  guardian2Address: 'Second guardian address',
  guardian2Receives: 'Second guardian receives',
  guardian2Id: 'Second guardian Kinehub id',
  treatmentConsent: 'Treatment consent',
  treatmentConsentDate: 'Treatment consent date',
  remindersConsent: 'Reminders consent',
  remindersConsentDate: 'Reminders consent date',
  marketingConsent: 'Marketing consent',
  marketingConsentDate: 'Marketing consent date',
} as const;
export type LinkField = keyof typeof LINK_FIELD_NAMES;

/** Where a column of a client file can go. The export's headers are these names. */
export const CLIENT_FIELD_NAMES = {
  fullName: 'Full name',
  title: 'Title',
  firstName: 'First name',
  lastName: 'Last name',
  preferredName: 'Preferred name',
  pronouns: 'Pronouns',
  sex: 'Sex',
  dateOfBirth: 'Date of birth',
  dateOfDeath: 'Date of death',
  deceased: 'Deceased',
  email: 'E-mail',
  phone: 'Phone',
  otherPhone: 'Other phone',
  addressLine1: 'Address line 1',
  addressLine2: 'Address line 2',
  city: 'City',
  region: 'Region',
  postcode: 'Postcode',
  country: 'Country',
  occupation: 'Occupation',
  emergencyContact: 'Emergency contact',
  referralSource: 'Referral source',
  policyNumber: 'Policy number',
  medicalAlerts: 'Medical alerts',
  note: 'Note',
  archived: 'Archived',
  ...LINK_FIELD_NAMES,
  oldSystemId: 'Old system id',
  kinehubId: 'Kinehub id',
} as const satisfies Record<keyof ClientDetails, string> & Record<string, string>;
export type BuiltInField = keyof typeof CLIENT_FIELD_NAMES;
export const CLIENT_FIELDS = Object.keys(CLIENT_FIELD_NAMES) as BuiltInField[];

/** `own:` and the id of one of the clinic's own fields. */
export type OwnColumn = `own:${string}`;
export const ClientField = z.union(
  [z.enum(CLIENT_FIELDS), z.templateLiteral(['own:', z.string()])],
  'Not a field that a column can go to',
);
export type ClientField = z.output<typeof ClientField>;
