import type { OwnField } from '../../../../shared/contract/own-fields.ts';
import { badInput } from '../../../../shared/errors.ts';
import { violates } from '../../../platform/database/queries.ts';

export function checkedChoices(kind: OwnField['kind'], choices: string[] = []): string[] {
  if (kind !== 'CHOICE') return [];
  if (choices.length === 0) throw badInput('choices', 'Give at least one choice.');
  return [...new Set(choices)];
}

/** For the `catch` of a write that sets a field's name. */
export function explainTakenName(error: unknown): never {
  if (!violates(error, 'one_client_field_per_name')) throw error;
  throw badInput('name', 'There is already a field of this name, perhaps an archived one.');
}
