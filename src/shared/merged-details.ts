import type { Client } from './contract/clients.ts';

const OWN = ['id', 'version', 'createdAt', 'updatedAt'];
/** Each group is taken whole from one of the two, since its parts belong together. */
const GROUPS: (keyof Client)[][] = [
  ['addressLine1', 'addressLine2', 'city', 'region', 'postcode', 'country'],
  ['billedContactId', 'billedClientId'],
];

/** What the kept client's details become: their own, with the gaps filled from the duplicate's. */
export function mergedDetails(kept: Client, duplicate: Client): Client {
  const isGap = (field: keyof Client): boolean =>
    (GROUPS.find((group) => group.includes(field)) ?? [field]).every((each) => kept[each] === null);
  const filled = (Object.keys(kept) as (keyof Client)[])
    .filter((field) => !OWN.includes(field) && isGap(field))
    .map((field) => [field, duplicate[field]]);
  const merged: Client = { ...kept, ...(Object.fromEntries(filled) as Partial<Client>) };

  const digits = (phone: string | null): string | undefined => phone?.replace(/\D/g, '').slice(-9);
  const secondPhone = [kept.otherPhone, duplicate.phone, duplicate.otherPhone].find(
    (phone) => phone && digits(phone) !== digits(merged.phone),
  );
  const isEither = (id: string | null): boolean => id === kept.id || id === duplicate.id;
  return {
    ...merged,
    otherPhone: secondPhone ?? kept.otherPhone,
    medicalAlerts: both(kept.medicalAlerts, duplicate.medicalAlerts),
    note: both(kept.note, duplicate.note),
    tags: [...new Set([...kept.tags, ...duplicate.tags])],
    ownFields: { ...duplicate.ownFields, ...kept.ownFields },
    billedClientId: isEither(merged.billedClientId) ? null : merged.billedClientId,
    deceased: kept.deceased || duplicate.deceased,
    archived: kept.archived && duplicate.archived,
  };
}

function both(first: string | null, second: string | null): string | null {
  return [...new Set([first, second])].filter(Boolean).join('\n') || null;
}
