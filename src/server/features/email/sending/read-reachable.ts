import { sql } from 'kysely';
import type { ClinicContext } from '../../../platform/context.ts';
import { anyOf } from '../../../platform/database/any-of.ts';
import { currentConsents } from '../../people/index.ts';

export interface Person {
  /** Null for a relative who is no client. */
  ownerId: string | null;
  email: string | null;
  phones: (string | null)[];
}

export interface Relative extends Person {
  getsReminders: boolean;
  getsInvoices: boolean;
  getsLetters: boolean;
}

/** What decides whether a client is written to, and where. */
export interface Reachable extends Person {
  deceased: boolean;
  erased: boolean;
  prefersSms: boolean;
  declinesReminders: boolean;
  acceptsMarketing: boolean;
  relatives: Relative[];
}

export async function readReachable(
  ctx: ClinicContext,
  clientIds: string[],
): Promise<Map<string, Reachable>> {
  const anyOfThem = anyOf(clientIds);
  const clients = await ctx.db
    .selectFrom('clients')
    .select(['id', 'email', 'phone', 'otherPhone', 'deceased', 'erasedAt', 'prefersSms'])
    .where('id', '=', anyOfThem)
    .execute();
  const relatives = await ctx.db
    .selectFrom('relations as r')
    .leftJoin('contacts as contact', 'contact.id', 'r.relativeContactId')
    .leftJoin('clients as client', 'client.id', 'r.relativeClientId')
    .select(['r.clientId', 'client.id as ownerId', 'getsReminders', 'getsInvoices', 'getsLetters'])
    .select((eb) => eb.fn.coalesce('contact.email', 'client.email').as('email'))
    .select(
      sql<Person['phones']>`array[contact.phone, client.phone, client.other_phone]`.as('phones'),
    )
    .where('r.clientId', '=', anyOfThem)
    .where(sql<boolean>`not coalesce(contact.archived, client.deceased)`)
    .orderBy('r.id')
    .execute();

  const found = new Map<string, Reachable>();
  for (const { id, phone, otherPhone, erasedAt, ...client } of clients) {
    found.set(id, {
      ...client,
      ownerId: id,
      phones: [phone, otherPhone],
      erased: erasedAt !== null,
      declinesReminders: false,
      acceptsMarketing: false,
      relatives: [],
    });
  }
  for (const relative of relatives) found.get(relative.clientId)?.relatives.push(relative);
  for (const { clientId, kind, given } of await currentConsents(ctx, clientIds)) {
    const client = found.get(clientId);
    if (client && kind === 'REMINDERS') client.declinesReminders = !given;
    if (client && kind === 'MARKETING') client.acceptsMarketing = given;
  }
  return found;
}
