import type { Role, Standing } from '../../../shared/permissions.ts';

const CLINIC_DETAILS = 'account/clinic-details';
const EVERYONE = ['', 'account', 'logout', '404'];
const STAFF = [
  'calendar',
  'appointments',
  'programmes',
  'video-library',
  'clients',
  'messages',
  'vouchers',
];

const PATHS: Record<Role, string[]> = {
  MANAGER: ['team-management'],
  PRACTITIONER: [...STAFF, 'invoices-payments', 'email', 'reports'],
  STAFF,
};

/** Whether a role may open a path: one of its own, or anything beneath one. */
export function mayOpen({ role, approvalStatus }: Standing, pathname: string): boolean {
  // The router ignores case and closing slashes, so this must too.
  const path = pathname.toLowerCase().replace(/^\/|\/+$/g, '');
  const isUnder = (allowed: string): boolean => path === allowed || path.startsWith(`${allowed}/`);

  if (isUnder(CLINIC_DETAILS)) return role === 'MANAGER';
  return EVERYONE.some(isUnder) || (approvalStatus === 'APPROVED' && PATHS[role].some(isUnder));
}
