import { isDeepStrictEqual } from 'node:util';
import { type Client, MOST_TAGS } from '../../../../../shared/contract/clients.ts';
import type { ContactKind } from '../../../../../shared/contract/contacts.ts';
import type { NewContact } from '../../../people/index.ts';
import type { ImportedLinks } from '../client-row.ts';
import { CONSENT_COLUMNS } from './columns.ts';
import { findOrAddContact } from './find-or-add-contact.ts';
import { planGuardians, type Relative } from './plan-guardians.ts';
import type { Links } from './start-links.ts';

/** What a row changes about a client's links. The rows that this needs go to `links.added`. */
export function planLinks(
  links: Links,
  client: Partial<Client> & { id: string },
  row: ImportedLinks,
): { changes: Partial<Client>; addsRows: boolean; problems: string[] } {
  const countRows = (): number => links.added.relations.length + links.added.consents.length;
  const rowsBefore = countRows();
  const relatives = planGuardians(links, client.id, row);
  planConsents(links, client.id, row);

  const { doctor, doctorPractice, insurer } = row;
  const tags = links.spellTags([...(client.tags ?? []), ...(row.tags?.split(',') ?? [])]);
  const own = Object.entries(row).flatMap(([field, value]) =>
    field.startsWith('own:') ? [[field.slice(4), value!] as const] : [],
  );
  const wanted: Partial<Client> = {
    ...(row.tags && { tags: tags.slice(0, MOST_TAGS) }),
    ...(own.length > 0 && { ownFields: { ...client.ownFields, ...Object.fromEntries(own) } }),
    ...(doctor && { doctorId: doctorOf(links, client, doctor, doctorPractice) }),
    ...(insurer && {
      insurerId:
        presentContact(links, client.insurerId, insurer) ??
        findOrAddContact(links, { kind: 'INSURER', name: insurer }),
    }),
    ...payerOf(links, client, row, relatives),
  };

  const changed = Object.entries(wanted).filter(
    ([field, value]) => !isDeepStrictEqual(value, client[field as keyof Client]),
  );
  return {
    changes: Object.fromEntries(changed),
    addsRows: countRows() > rowsBefore,
    problems: tags.length > MOST_TAGS ? [`Only the first ${MOST_TAGS} tags were kept.`] : [],
  };
}

/** The client's present contact, if it has that name: two contacts may. */
function presentContact(
  { contacts }: Links,
  presentId: string | null | undefined,
  name: string,
): string | undefined {
  return contacts.get(name.toLowerCase())?.find(({ id }) => id === presentId)?.id;
}

function doctorOf(
  links: Links,
  { doctorId }: Partial<Client>,
  name: string,
  organisation?: string,
): string {
  const fits = (other: NewContact): boolean =>
    other.kind === 'DOCTOR' &&
    (!organisation || other.organisation?.toLowerCase() === organisation.toLowerCase());
  const present = links.contacts
    .get(name.toLowerCase())
    ?.find((other) => other.id === doctorId && fits(other));
  return present?.id ?? findOrAddContact(links, { kind: 'DOCTOR', name, organisation }, fits);
}

function payerOf(
  links: Links,
  client: Partial<Client>,
  { billedTo: name, billedToId = '', billedToKind }: ImportedLinks,
  relatives: Relative[],
): Partial<Client> {
  if (links.namedClientIds.has(billedToId) && billedToId !== client.id)
    return { billedClientId: billedToId, billedContactId: null };
  if (!name) return {};

  const relative = relatives.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (relative)
    return {
      billedClientId: relative.relativeClientId,
      billedContactId: relative.relativeContactId,
    };
  const kind = (billedToKind ?? (billedToId ? 'RELATIVE' : 'ORGANISATION')) as ContactKind;
  // Another client's relative of the same name is somebody else.
  const fits = (other: NewContact): boolean =>
    other.kind !== 'RELATIVE' && (!billedToKind || other.kind === kind);
  const billedContactId =
    presentContact(links, client.billedContactId, name) ??
    findOrAddContact(links, { kind, name }, fits);
  return { billedClientId: null, billedContactId };
}

/** A file never turns a refusal into a consent, unless its date shows that it knows better. */
function planConsents(
  { consents, added, today }: Links,
  clientId: string,
  row: ImportedLinks,
): void {
  for (const [kind, column] of CONSENT_COLUMNS) {
    if (!row[column]) continue;
    const given = row[column] === 'yes';
    const dated = row[`${column}Date`];
    const decidedOn = dated ?? today;
    const held = consents.find((consent) => consent.clientId === clientId && consent.kind === kind);
    const isLater = !held || (dated !== undefined && dated > held.decidedOn);
    const withdraws = held?.given && !given && decidedOn >= held.decidedOn;
    if (isLater || withdraws) added.consents.push({ clientId, kind, given, decidedOn });
  }
}
