import type { Role } from './permissions.ts';

export interface Named {
  firstName: string | null;
  lastName: string | null;
}

/** Some people have one name only. */
export function fullName({ firstName, lastName }: Named): string {
  return [firstName, lastName].filter(Boolean).join(' ');
}

/** What a client is called to their face. */
export function calledName(client: Named & { preferredName: string | null }): string {
  return client.preferredName ?? client.firstName ?? client.lastName ?? '';
}

export const ROLE_NAMES: Record<Role, string> = {
  MANAGER: 'Manager',
  PRACTITIONER: 'Practitioner',
  STAFF: 'Staff',
};

/** IN_PERSON becomes "In person". */
export function codeInWords(code: string): string {
  return code.slice(0, 1) + code.slice(1).replaceAll('_', ' ').toLowerCase();
}
