import { badInput } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { readWaitListEntry } from './read-entry.ts';
import { updateWaitListEntry } from './update-entry.ts';

export async function markBooked(ctx: ClinicContext, id: string, clientId: string): Promise<void> {
  const entry = await readWaitListEntry(ctx, { id });
  if (entry.clientId !== clientId)
    throw badInput('waitListEntryId', 'This entry of the wait list is another client’s.');
  await updateWaitListEntry(ctx, { id, status: 'BOOKED' });
}
