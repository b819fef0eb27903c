import type { ClientDetails } from '../../../shared/contract/clients.ts';
import { badInput } from '../../../shared/errors.ts';

/** The rules that span fields or need today's date (YYYY-MM-DD). */
export function checkClient(client: ClientDetails, today: string): void {
  const { firstName, lastName, dateOfBirth, dateOfDeath } = client;
  if (!firstName && !lastName) throw badInput('firstName', 'Give a first name or a last name.');
  if (dateOfBirth && dateOfBirth > today)
    throw badInput('dateOfBirth', 'The date of birth is in the future.');
  if (dateOfDeath && dateOfDeath > today)
    throw badInput('dateOfDeath', 'The date of death is in the future.');
  if (dateOfDeath && dateOfBirth && dateOfDeath < dateOfBirth) {
    throw badInput('dateOfDeath', 'The date of death is before the date of birth.');
  }
}
