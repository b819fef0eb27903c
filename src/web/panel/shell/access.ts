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
export function mayOpen(standing: Standing, pathname: string): boolean {
  const { role, approvalStatus, lacksTwoFactor } = standing;
  // The router sees through escapes, case and closing slashes, so this must too.
  const path = unescaped(pathname)
    .toLowerCase()
    .replace(/^\/|\/+$/g, '');
  const isUnder = (allowed: string): boolean => path === allowed || path.startsWith(`${allowed}/`);

  if (lacksTwoFactor) return path === 'account' || path === 'logout';
  if (isUnder(CLINIC_DETAILS)) return role === 'MANAGER';
  return EVERYONE.some(isUnder) || (approvalStatus === 'APPROVED' && PATHS[role].some(isUnder));
}

function unescaped(pathname: string): string {
  try {
    return decodeURI(pathname);
  } catch {
    return pathname;
  }
}
