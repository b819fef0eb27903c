import * as z from 'zod';
import { LIMITS } from '../limits.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  clearable,
  Email,
  Id,
  ListQuery,
  Nothing,
  pageOf,
  QueryBoolean,
  requiredText,
  text,
  Version,
  UpdatedSince,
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

export const MOST_TAGS = 30;
export const Tag = requiredText(40).regex(
  /^[^,;|\n\r]*$/,
  'A tag cannot hold a comma, semicolon, bar or line break',
);
const Tags = z.array(Tag).max(MOST_TAGS, `A client can have ${MOST_TAGS} tags`);

export const LONGEST_OWN_VALUE = 1000;

/** What joins a client to the clinic's contacts, tags and own fields. */
export const ClientLinks = z.object({
  doctorId: clearable(Id),
  insurerId: clearable(Id),
  /** Who is billed for the client's own share. Setting one of these two clears the other. */
  billedContactId: clearable(Id),
  billedClientId: clearable(Id),
  tags: Tags.optional(),
  /** By the field's id. Fields that are not named keep their value, and an empty one clears. */
  ownFields: z.record(Id, clearable(text(LONGEST_OWN_VALUE))).optional(),
});
export type ClientLinks = z.output<typeof ClientLinks>;

/** Reminders and offers go by text message, where the server is set up for that. */
const PrefersSms = z.boolean().optional();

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
  tags: z.array(z.string()),
  ownFields: z.record(z.string(), z.string()),
  prefersSms: z.boolean(),
  archived: z.boolean(),
  erasedAt: storedText,
  version: Version,
  createdAt: z.string(),
  updatedAt: z.string(),
});
export type Client = z.output<typeof Client>;

export const ListedClient = Client.extend({
  /** The starts of the appointments either side of now, leaving out cancellations and no-shows. */
  lastVisit: z.string().nullable(),
  nextVisit: z.string().nullable(),
});
export type ListedClient = z.output<typeof ListedClient>;

export const ClientSort = z.enum(['name', 'dateOfBirth', 'createdAt', 'lastVisit', 'nextVisit']);

export const listClients = endpoint({
  method: 'GET',
  path: 'clients',
  summary: 'List clients by name, or search them with the best match first',
  permission: 'clients.read',
  input: ListQuery.extend({
    updatedSince: UpdatedSince,
    archived: QueryBoolean.default(false),
    /** Those who have, or have had, an appointment with this practitioner. */
    practitionerId: Id.optional(),
    tag: text(200).optional(),
    /** Living clients with nothing booked from now on. */
    noFutureAppointment: QueryBoolean.default(false),
    sort: ClientSort.optional(),
    descending: QueryBoolean.default(false),
  }),
  output: pageOf(ListedClient),
  reads: ['clients', 'diary'],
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
  input: ClientDetails.extend({ ...ClientLinks.shape, prefersSms: PrefersSms }),
  output: Client,
  changes: ['clients'],
});

export const updateClient = endpoint({
  method: 'PATCH',
  path: 'clients/:id',
  summary: 'Change, archive or restore a client',
  permission: 'clients.write',
  input: ClientDetails.extend({
    ...ClientLinks.shape,
    id: Id,
    prefersSms: PrefersSms,
    deceased: z.boolean().optional(),
    archived: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: Client,
  changes: ['clients'],
});

export const listTags = endpoint({
  method: 'GET',
  path: 'client-tags',
  summary: 'List the tags that are in use, each with its count of clients',
  permission: 'clients.read',
  input: Nothing,
  output: z.object({ items: z.array(z.object({ name: z.string(), clients: z.int() })) }),
  reads: ['clients'],
});

export const tagClients = endpoint({
  method: 'POST',
  path: 'client-tags',
  summary: 'Give a tag to several clients, or take it off them',
  permission: 'clients.write',
  input: z.object({
    clientIds: z.array(Id).min(1).max(LIMITS.pageSize),
    tag: Tag,
    remove: z.boolean().default(false),
  }),
  output: z.object({ changedIds: z.array(Id) }),
  changes: ['clients'],
});
