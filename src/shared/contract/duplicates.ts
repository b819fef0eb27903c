import * as z from 'zod';
import { ClientDetails, ListedClient } from './clients.ts';
import { endpoint } from './endpoint.ts';
import { Id, ListQuery, Nothing, pageOf } from './fields.ts';

/** Why two clients may be one person, the surest first. */
export const LIKENESS_NAMES = {
  NAME_AND_BIRTH: 'Same name and date of birth',
  NAME_AND_CONTACT: 'Same name, and the same phone or e-mail',
  SIMILAR_NAME_AND_BIRTH: 'Similar name, and the same date of birth',
  FIRST_NAME_BIRTH_AND_CONTACT: 'Same first name, date of birth, and phone or e-mail',
  SIMILAR_NAME_AND_CONTACT: 'Similar name, and the same phone or e-mail',
  NAME: 'Same name, with no date of birth to tell them apart',
} as const;
export type Likeness = keyof typeof LIKENESS_NAMES;
export const LIKENESSES = Object.keys(LIKENESS_NAMES) as Likeness[];

export const Recognisable = ClientDetails.pick({
  firstName: true,
  lastName: true,
  preferredName: true,
  dateOfBirth: true,
  email: true,
  phone: true,
  otherPhone: true,
});
export type Recognisable = z.output<typeof Recognisable>;

export const findSimilarClients = endpoint({
  method: 'GET',
  path: 'clients/similar',
  summary: 'Find the clients whom a new one would be likely to duplicate, archived ones too',
  permission: 'clients.read',
  input: Recognisable,
  output: z.object({ items: z.array(ListedClient.extend({ likeness: z.enum(LIKENESSES) })) }),
  reads: ['clients'],
});

export const DuplicatePair = z.object({
  id: z.string(),
  likeness: z.enum(LIKENESSES),
  /** The older record first. */
  clients: z.tuple([ListedClient, ListedClient]),
});
export type DuplicatePair = z.output<typeof DuplicatePair>;

export const listDuplicates = endpoint({
  method: 'GET',
  path: 'clients/duplicates',
  summary: 'List pairs of clients who are likely to be one person, the surest first',
  permission: 'clients.read',
  input: ListQuery,
  output: pageOf(DuplicatePair),
  reads: ['clients'],
});

export const tellApart = endpoint({
  method: 'POST',
  path: 'clients/duplicates/dismiss',
  summary: 'Say that two clients are not the same person, or take that back',
  permission: 'clients.write',
  input: z.object({ clientIds: z.tuple([Id, Id]), undo: z.boolean().default(false) }),
  output: Nothing,
  changes: ['clients'],
});
