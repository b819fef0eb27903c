import { randomUUID } from 'node:crypto';
import type { NewContact } from '../../../people/index.ts';
import type { Links } from './start-links.ts';

/** The id of the first contact of that name who fits, or else of a new one. */
export function findOrAddContact(
  { contacts, added }: Links,
  wanted: Omit<NewContact, 'id'>,
  fits: (contact: NewContact) => boolean = ({ kind }) => kind === wanted.kind,
): string {
  const key = wanted.name.toLowerCase();
  const namesakes = contacts.get(key) ?? [];
  const known = namesakes.find(fits);
  if (known) return known.id;

  const contact = { ...wanted, id: randomUUID() };
  namesakes.push(contact);
  contacts.set(key, namesakes);
  added.contacts.push(contact);
  return contact.id;
}
