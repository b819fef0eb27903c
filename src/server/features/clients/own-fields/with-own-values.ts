import type { Client, ClientLinks } from '../../../../shared/contract/clients.ts';
import { ownValueProblem } from '../../../../shared/contract/own-fields.ts';
import { badInput, notFound } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { listOwnFields } from './list-own-fields.ts';

/** A client's answers after these changes. An answer that stays is not checked: its choice may be gone. */
export async function withOwnValues(
  ctx: ClinicContext,
  stored: Client['ownFields'],
  changes: NonNullable<ClientLinks['ownFields']>,
): Promise<Client['ownFields']> {
  const { items: fields } = await listOwnFields(ctx);
  const values = { ...stored };
  for (const [id, value] of Object.entries(changes)) {
    const field = fields.find((each) => each.id === id);
    if (!field) throw notFound('field');
    const problem = value && value !== stored[id] && ownValueProblem(field, value);
    if (problem) throw badInput(`ownFields.${id}`, `${field.name}: ${problem.toLowerCase()}.`);
    if (value) values[id] = value;
    else delete values[id];
  }
  return values;
}
