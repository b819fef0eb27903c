import * as z from 'zod';
import { Client } from './clients.ts';
import { ContactDetails } from './contacts.ts';
import { endpoint } from './endpoint.ts';
import { ById, CalendarDate, clearable, Id, Nothing, text, Version } from './fields.ts';

export const CONSENT_KINDS = ['TREATMENT', 'REMINDERS', 'MARKETING'] as const;
export type ConsentKind = (typeof CONSENT_KINDS)[number];

export const CONSENT_NAMES: Record<ConsentKind, string> = {
  TREATMENT: 'Treatment',
  REMINDERS: 'Reminders',
  MARKETING: 'Marketing',
};

/** The last three say where it came from, and nobody on the team can choose them. */
const ConsentMethod = z.enum([
  'IN_PERSON',
  'PHONE',
  'WRITTEN',
  'FORM',
  'IMPORT',
  'PORTAL',
  'UNSUBSCRIBED',
]);

export const Consent = z.object({
  id: Id,
  kind: z.enum(CONSENT_KINDS),
  given: z.boolean(),
  decidedOn: z.string(),
  method: ConsentMethod,
  note: z.string().nullable(),
  recordedByName: z.string().nullable(),
  recordedAt: z.string(),
});
export type Consent = z.output<typeof Consent>;

export const listConsents = endpoint({
  method: 'GET',
  path: 'clients/:clientId/consents',
  summary: 'List a client’s consents and refusals, latest first; the first of each kind holds',
  permission: 'clients.read',
  input: z.object({ clientId: Id }),
  output: z.object({ items: z.array(Consent) }),
  reads: ['clients', 'forms'],
});

export const recordConsent = endpoint({
  method: 'POST',
  path: 'clients/:clientId/consents',
  summary: 'Record that a client gave, refused or withdrew a consent',
  permission: 'clients.write',
  input: z.object({
    clientId: Id,
    kind: z.enum(CONSENT_KINDS),
    given: z.boolean(),
    decidedOn: CalendarDate.optional(),
    method: ConsentMethod.exclude(['FORM', 'IMPORT', 'PORTAL', 'UNSUBSCRIBED']).default(
      'IN_PERSON',
    ),
    note: clearable(text(500)),
  }),
  output: Consent,
  changes: ['clients'],
});

export const Relationship = z.enum(['PARENT', 'CHILD', 'PARTNER', 'SIBLING', 'CARER', 'OTHER']);
export type Relationship = z.output<typeof Relationship>;

export const RELATIONSHIP_NAMES: Record<Relationship, string> = {
  PARENT: 'Parent',
  CHILD: 'Child',
  PARTNER: 'Partner',
  SIBLING: 'Sibling',
  CARER: 'Carer',
  OTHER: 'Other',
};

/** What the relative is to the client, and what they may receive about the client. */
export const RelationTerms = z.object({
  relationship: Relationship,
  isGuardian: z.boolean(),
  getsReminders: z.boolean(),
  getsInvoices: z.boolean(),
  getsLetters: z.boolean(),
});
export type RelationTerms = z.output<typeof RelationTerms>;

export const Relation = RelationTerms.extend({
  id: Id,
  clientId: Id,
  clientName: z.string(),
  relativeContactId: Id.nullable(),
  relativeClientId: Id.nullable(),
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  address: z.string().nullable(),
  version: Version,
});
export type Relation = z.output<typeof Relation>;

const RelativeDetails = ContactDetails.pick({
  name: true,
  email: true,
  phone: true,
  address: true,
});

export const listRelations = endpoint({
  method: 'GET',
  path: 'clients/:clientId/relations',
  summary: 'List a client’s guardians and family, and the clients whose relative they are',
  permission: 'clients.read',
  input: z.object({ clientId: Id }),
  output: z.object({
    items: z.array(Relation),
    relativeOf: z.array(Relation),
    /** The client who is billed for this one, by name: reading it is no opening of their record. */
    billedClient: Client.pick({ id: true, firstName: true, lastName: true }).nullable(),
  }),
  reads: ['clients', 'contacts'],
});

export const addRelation = endpoint({
  method: 'POST',
  path: 'clients/:clientId/relations',
  summary: 'Add a relative: another client, a known contact, or a new one by name',
  permission: 'clients.write',
  input: z.object({
    ...RelationTerms.partial().shape,
    ...RelativeDetails.partial().shape,
    clientId: Id,
    relationship: Relationship,
    relativeContactId: clearable(Id),
    relativeClientId: clearable(Id),
  }),
  output: Relation,
  changes: ['clients', 'contacts'],
});

export const updateRelation = endpoint({
  method: 'PATCH',
  path: 'relations/:id',
  summary: 'Change what a relative is to a client, and may receive',
  permission: 'clients.write',
  input: RelationTerms.partial().extend({ id: Id, version: Version.optional() }),
  output: Relation,
  changes: ['clients'],
});

export const removeRelation = endpoint({
  method: 'DELETE',
  path: 'relations/:id',
  summary: 'Remove a relative from a client’s record',
  permission: 'clients.write',
  input: ById,
  output: Nothing,
  changes: ['clients'],
});
