import type { Role } from './permissions.ts';

export interface Named {
  firstName: string | null;
  lastName: string | null;
}

/** Some people have one name only. */
export function fullName({ firstName, lastName }: Named): string {
  return [firstName, lastName].filter(Boolean).join(' ');
}

export const ROLE_NAMES: Record<Role, string> = {
  MANAGER: 'Manager',
  PRACTITIONER: 'Practitioner',
  STAFF: 'Staff',
};
