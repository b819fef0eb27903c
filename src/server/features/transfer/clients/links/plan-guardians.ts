import type { Relationship } from '../../../../../shared/contract/people.ts';
import type { ImportedLinks } from '../client-row.ts';
import { GUARDIANS, RECEIVABLES } from './columns.ts';
import { findOrAddContact } from './find-or-add-contact.ts';
import type { Links } from './start-links.ts';

export type Relative = Links['relations'][number];

/** Adds the guardians that the client lacks, and returns all their relatives. Known ones stay as they are. */
export function planGuardians(links: Links, clientId: string, row: ImportedLinks): Relative[] {
  const known = links.relations.filter((relation) => relation.clientId === clientId);
  const relatives = [...known];

  for (const guardian of GUARDIANS) {
    const name = row[`${guardian}Name`];
    if (!name || known.some((relative) => relative.name.toLowerCase() === name.toLowerCase()))
      continue;

    const namedId = row[`${guardian}Id`] ?? '';
    const relativeClientId =
      links.namedClientIds.has(namedId) && namedId !== clientId ? namedId : null;
    const relativeContactId = relativeClientId ? null : contactOf(links, row, guardian, name);
    const relative = { clientId, relativeClientId, relativeContactId };
    const isRepeat = (other: Relative): boolean =>
      other.relativeClientId === relativeClientId && other.relativeContactId === relativeContactId;
    if (relatives.some(isRepeat)) continue;

    const receives = row[`${guardian}Receives`]?.split(',') ?? [];
    relatives.push({ ...relative, name });
    links.added.relations.push({
      ...relative,
      ...Object.fromEntries(RECEIVABLES.map(([flag, word]) => [flag, receives.includes(word)])),
      relationship: (row[`${guardian}Relationship`] ?? 'PARENT') as Relationship,
      isGuardian: true,
    });
  }
  return relatives;
}

/** Siblings share a guardian. A name alone does not show that: many a child's is "Mum". */
function contactOf(
  links: Links,
  row: ImportedLinks,
  guardian: (typeof GUARDIANS)[number],
  name: string,
): string {
  const [email, phone, address] = (['Email', 'Phone', 'Address'] as const).map(
    (detail) => row[`${guardian}${detail}`] ?? null,
  );
  return findOrAddContact(
    links,
    { kind: 'RELATIVE', name, email, phone, address },
    (other) =>
      other.kind === 'RELATIVE' &&
      Boolean(email ?? phone) &&
      other.email === email &&
      other.phone === phone,
  );
}
