import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  clearable,
  Email,
  Id,
  ListQuery,
  pageOf,
  QueryBoolean,
  text,
  Version,
} from './fields.ts';

export const SEXES = ['FEMALE', 'MALE', 'OTHER'] as const;

export const Phone = text(40).regex(/(\d\D*){3}/, 'A phone number needs at least three digits');

/** All that can be typed or imported about a client. */
export const ClientDetails = z.object({
  title: clearable(text(40)),
  firstName: clearable(text(100)),
  lastName: clearable(text(100)),
  preferredName: clearable(text(100)),
  pronouns: clearable(text(40)),
  sex: clearable(z.enum(SEXES)),
  dateOfBirth: clearable(CalendarDate),
  dateOfDeath: clearable(CalendarDate),
  email: clearable(Email),
  phone: clearable(Phone),
  otherPhone: clearable(Phone),
  addressLine1: clearable(text(200)),
  addressLine2: clearable(text(200)),
  city: clearable(text(100)),
  region: clearable(text(100)),
  postcode: clearable(text(20)),
  country: clearable(text(100)),
  occupation: clearable(text(200)),
  emergencyContact: clearable(text(300)),
  referralSource: clearable(text(200)),
  policyNumber: clearable(text(100)),
  medicalAlerts: clearable(text(2000)),
  note: clearable(text(20_000)),
  oldSystemId: clearable(text(100)),
});
export type ClientDetails = z.output<typeof ClientDetails>;

const storedText = z.string().nullable();

export const Client = z.object({
  id: Id,
  title: storedText,
  firstName: storedText,
  lastName: storedText,
  preferredName: storedText,
  pronouns: storedText,
  sex: z.enum(SEXES).nullable(),
  dateOfBirth: storedText,
  dateOfDeath: storedText,
  deceased: z.boolean(),
  email: storedText,
  phone: storedText,
  otherPhone: storedText,
  addressLine1: storedText,
  addressLine2: storedText,
  city: storedText,
  region: storedText,
  postcode: storedText,
  country: storedText,
  occupation: storedText,
  emergencyContact: storedText,
  referralSource: storedText,
  policyNumber: storedText,
  medicalAlerts: storedText,
  note: storedText,
  oldSystemId: storedText,
  doctorId: Id.nullable(),
  insurerId: Id.nullable(),
  billedContactId: Id.nullable(),
  billedClientId: Id.nullable(),
  archived: z.boolean(),
  version: Version,
  createdAt: z.string(),
  updatedAt: z.string(),
});
export type Client = z.output<typeof Client>;

export const listClients = endpoint({
  method: 'GET',
  path: 'clients',
  summary: 'List clients by name, or search them with the best match first',
  permission: 'clients.read',
  input: ListQuery.extend({ archived: QueryBoolean.default(false) }),
  output: pageOf(Client),
  reads: ['clients'],
});

export const openClient = endpoint({
  method: 'GET',
  path: 'clients/:id',
  summary: 'Open a client’s record, which is audited',
  permission: 'clients.read',
  input: ById,
  output: Client,
  reads: ['clients'],
});

export const createClient = endpoint({
  method: 'POST',
  path: 'clients',
  summary: 'Add a client; one name is enough',
  permission: 'clients.write',
  input: ClientDetails,
  output: Client,
  changes: ['clients'],
});

export const updateClient = endpoint({
  method: 'PATCH',
  path: 'clients/:id',
  summary: 'Change, archive or restore a client',
  permission: 'clients.write',
  input: ClientDetails.extend({
    id: Id,
    deceased: z.boolean().optional(),
    archived: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: Client,
  changes: ['clients'],
});
