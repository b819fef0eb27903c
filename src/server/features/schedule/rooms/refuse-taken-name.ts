import { badInput } from '../../../../shared/errors.ts';
import { violates } from '../../../platform/database/queries.ts';

/** Two rooms of one name could not be told apart on the calendar. */
export function refuseTakenName(error: unknown): never {
  if (!violates(error, 'one_room_per_name')) throw error;
  throw badInput('name', 'There is already a room with this name.', 'NAME_TAKEN');
}
