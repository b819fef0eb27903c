// What a clinic asks about its clients beyond the built-in details. A client's `ownFields` holds
// the answers as text: `12.5`, `2027-03-01`, `yes` or `no`, or one of the choices.
import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import { CalendarDate, Id, Nothing, requiredText, Version } from './fields.ts';

export const MOST_OWN_FIELDS = 60;

const OwnFieldKind = z.enum(['TEXT', 'NUMBER', 'DATE', 'YES_NO', 'CHOICE']);

export const OwnField = z.object({
  id: Id,
  name: z.string(),
  kind: OwnFieldKind,
  choices: z.array(z.string()),
  archived: z.boolean(),
  version: Version,
});
export type OwnField = z.output<typeof OwnField>;

/** Why the field cannot hold this value, if it cannot. */
export function ownValueProblem({ kind, choices }: OwnField, value: string): string | undefined {
  if (kind === 'NUMBER' && !/^-?\d{1,15}(\.\d{1,4})?$/.test(value))
    return 'Not a number with up to four decimals';
  if (kind === 'DATE' && !CalendarDate.safeParse(value).success) return 'Not a real date';
  if (kind === 'YES_NO' && value !== 'yes' && value !== 'no') return 'Neither yes nor no';
  if (kind === 'CHOICE' && !choices.includes(value)) return 'Not one of the field’s choices';
  return undefined;
}

const Name = requiredText(60);
const Choices = z.array(requiredText(100)).max(100);

export const listOwnFields = endpoint({
  method: 'GET',
  path: 'client-fields',
  summary: 'List the clinic’s own fields for clients, archived ones too',
  permission: 'clients.read',
  input: Nothing,
  output: z.object({ items: z.array(OwnField) }),
  reads: ['client-fields'],
});

export const createOwnField = endpoint({
  method: 'POST',
  path: 'client-fields',
  summary: 'Add a field to every client’s details',
  permission: 'clients.write',
  input: z.object({ name: Name, kind: OwnFieldKind, choices: Choices.optional() }),
  output: OwnField,
  changes: ['client-fields'],
});

export const updateOwnField = endpoint({
  method: 'PATCH',
  path: 'client-fields/:id',
  summary: 'Rename, archive or restore a field, or change its choices; answers are kept',
  permission: 'clients.write',
  input: z.object({
    id: Id,
    name: Name.optional(),
    choices: Choices.optional(),
    archived: z.boolean().optional(),
    version: Version.optional(),
  }),
  output: OwnField,
  changes: ['client-fields'],
});
