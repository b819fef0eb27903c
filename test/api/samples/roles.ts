// Written out apart from src/shared/permissions.ts, so that the walk checks that table too.
export const MANAGER = ['MANAGER'];
export const PRACTITIONER = ['PRACTITIONER'];
export const FRONT_DESK = ['PRACTITIONER', 'STAFF'];
export const TEAM = ['MANAGER', 'PRACTITIONER', 'STAFF'];
export const ANY_MEMBER = [...TEAM, 'pending MANAGER', 'pending STAFF'];
export const PUBLIC = 'public';
export const PORTAL = 'portal';
