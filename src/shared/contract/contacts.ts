import * as z from 'zod';
import { Phone } from './clients.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  clearable,
  Email,
  Id,
  ListQuery,
  pageOf,
  QueryBoolean,
  queryList,
  requiredText,
  text,
  Version,
  UpdatedSince,
} from './fields.ts';

export const ContactKind = z.enum(['DOCTOR', 'INSURER', 'ORGANISATION', 'RELATIVE']);
export type ContactKind = z.output<typeof ContactKind>;

export const CONTACT_KIND_NAMES: Record<ContactKind, string> = {
  DOCTOR: 'Doctor',
  INSURER: 'Insurer',
  ORGANISATION: 'Organisation',
  RELATIVE: 'Relative',
};

export const ContactDetails = z.object({
  kind: ContactKind,
  name: requiredText(200),
  organisation: clearable(text(200)),
  email: clearable(Email),
  phone: clearable(Phone),
  address: clearable(text(500)),
  note: clearable(text(2000)),
});
export type ContactDetails = z.output<typeof ContactDetails>;

export const Contact = z.object({
  id: Id,
  kind: ContactKind,
  name: z.string(),
  organisation: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  address: z.string().nullable(),
  note: z.string().nullable(),
  archived: z.boolean(),
  version: Version,
});
export type Contact = z.output<typeof Contact>;

export const listContacts = endpoint({
  method: 'GET',
  path: 'contacts',
  summary: 'List doctors, insurers, organisations and relatives by name',
  permission: 'clients.read',
  exportedWith: 'clients.export',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    kinds: queryList(ContactKind).optional(),
    archived: QueryBoolean.default(false),
  }),
  output: pageOf(Contact),
  reads: ['contacts'],
});

export const readContact = endpoint({
  method: 'GET',
  path: 'contacts/:id',
  summary: 'Read a contact',
  permission: 'clients.read',
  input: ById,
  output: Contact,
  reads: ['contacts'],
});

export const createContact = endpoint({
  method: 'POST',
  path: 'contacts',
  summary: 'Add a contact',
  permission: 'clients.write',
  input: ContactDetails,
  output: Contact,
  changes: ['contacts'],
});

export const updateContact = endpoint({
  method: 'PATCH',
  path: 'contacts/:id',
  summary: 'Change, archive or restore a contact',
  permission: 'clients.write',
  input: ContactDetails.omit({ kind: true })
    .partial()
    .extend({ id: Id, archived: z.boolean().optional(), version: Version.optional() }),
  output: Contact,
  changes: ['contacts'],
});
