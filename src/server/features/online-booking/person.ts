import type { Person } from '../../../shared/contract/online-booking.ts';
import { badInput } from '../../../shared/errors.ts';
import { fullName } from '../../../shared/names.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { createClient, nameWords } from '../clients/index.ts';
import { linkClient } from '../portal/index.ts';

/** Codes and their limits are kept apart for each clinic. */
export function codeHolder({ clinicId, email }: { clinicId: string; email: string }): string {
  return `${clinicId} ${email}`;
}

/** What limits count by. A `+tag` does not make another mailbox. */
export function mailboxOf({ secrets }: ClinicContext, email: string): string {
  return secrets.fingerprint(`mailbox ${email.replace(/\+[^@]*/, '')}`);
}

export function checkPerson({ now, clinic }: ClinicContext, { dateOfBirth }: Person): void {
  if (dateOfBirth && dateOfBirth > dateInZone(now, clinic.timeZone))
    throw badInput('dateOfBirth', 'The date of birth is in the future.');
}

/**
 * The client whom a visitor with a verified address stands for. One who is on record is neither
 * changed nor linked to the portal: families share an address, and the clinic decides who sees whom.
 */
export async function clientFor(ctx: ClinicContext, person: Person): Promise<string> {
  const { firstName, lastName = null, dateOfBirth, email, phone } = person;
  const atAddress = await ctx.db
    .selectFrom('clients')
    .select(['id', 'firstName', 'lastName', 'preferredName', 'dateOfBirth'])
    .where((eb) => eb.and({ email, deceased: false }))
    .orderBy('archived')
    .orderBy('createdAt')
    .execute();
  const typed = plain(fullName({ firstName, lastName }));
  const named = atAddress.filter((client) =>
    [client.firstName, client.preferredName ?? client.firstName].some(
      (called) => plain(fullName({ ...client, firstName: called })) === typed,
    ),
  );
  const known =
    named.find((client) => client.dateOfBirth === dateOfBirth) ??
    named.find((client) => !client.dateOfBirth || !dateOfBirth);
  if (known) return known.id;

  const { id } = await createClient(ctx, { firstName, lastName, dateOfBirth, email, phone });
  await linkClient(ctx, id, email, { selfMade: true });
  return id;
}

function plain(name: string): string {
  return nameWords(name).join(' ') || name;
}
