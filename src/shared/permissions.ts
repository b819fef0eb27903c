export const ROLES = ['MANAGER', 'PRACTITIONER', 'STAFF'] as const;
export type Role = (typeof ROLES)[number];

export const APPROVAL_STATUSES = ['PENDING', 'APPROVED', 'REJECTED'] as const;
export type ApprovalStatus = (typeof APPROVAL_STATUSES)[number];

const MANAGER = ['MANAGER'] as const;
const PRACTITIONER = ['PRACTITIONER'] as const;
const FRONT_DESK = ['PRACTITIONER', 'STAFF'] as const;

const ROLES_BY_PERMISSION = {
  account: ROLES,
  'clinic.read': ROLES,
  'clinic.write': MANAGER,
  'premises.write': MANAGER,
  'team.manage': MANAGER,
  'audit.read': MANAGER,
  'practitioners.read': ROLES,
  // A practitioner may change their own hours only; the verb checks that.
  'hours.write': ['MANAGER', 'PRACTITIONER'],
  'time-off.write': ROLES,
  'services.names': ROLES,
  'services.read': FRONT_DESK,
  'services.write': FRONT_DESK,
  'clients.read': FRONT_DESK,
  'clients.write': FRONT_DESK,
  'clients.import': FRONT_DESK,
  'clients.export': PRACTITIONER,
  'diary.read': FRONT_DESK,
  'diary.write': FRONT_DESK,
  'diary.feed': PRACTITIONER,
  'clients.merge': FRONT_DESK,
  'clients.erase': PRACTITIONER,
  // Notes, letters, body charts, outcome scores, form answers and clinical files.
  'clinical.read': PRACTITIONER,
  'clinical.write': PRACTITIONER,
  'billing.read': PRACTITIONER,
  'billing.write': PRACTITIONER,
  'billing.export': PRACTITIONER,
  'billing.settings': MANAGER,
  // Staff may only where the manager allows it; the verb checks that.
  'check-out': FRONT_DESK,
  'vouchers.read': FRONT_DESK,
  'vouchers.write': FRONT_DESK,
  'library.read': FRONT_DESK,
  'library.write': FRONT_DESK,
  'programmes.read': FRONT_DESK,
  'programmes.write': FRONT_DESK,
  messages: FRONT_DESK,
  'email.read': PRACTITIONER,
  'email.write': PRACTITIONER,
  // The wording and timing of automatic mail name no client.
  'automatic-mail': ['MANAGER', 'PRACTITIONER'],
  'calls.join': PRACTITIONER,
  dashboard: ROLES,
  'reports.read': PRACTITIONER,
  'reports.export': PRACTITIONER,
  'history.import': PRACTITIONER,
  'api-tokens': ROLES,
  webhooks: MANAGER,
} satisfies Record<string, readonly Role[]>;

export type Permission = keyof typeof ROLES_BY_PERMISSION;

const WHILE_PENDING: Record<Role, Permission[]> = {
  MANAGER: ['account', 'clinic.read', 'clinic.write'],
  PRACTITIONER: ['account'],
  STAFF: ['account'],
};

export interface Standing {
  role: Role;
  approvalStatus: ApprovalStatus;
  /** The clinic requires two-factor, and this user has yet to set it up. */
  lacksTwoFactor?: boolean;
  /** The manager withholds bulk export and erasure from this member. */
  exportWithheld?: boolean;
  /** An API token narrows its membership to these. Its `reads` are good for GET alone. */
  reach?: { reads: Permission[]; writes: Permission[] };
}

const WITHHELD: Permission[] = [
  'clients.export',
  'clients.erase',
  'billing.export',
  'reports.export',
];

export function can(standing: Standing, permission: Permission): boolean {
  const { role, approvalStatus, lacksTwoFactor, reach } = standing;
  if (reach && !reach.reads.includes(permission) && !reach.writes.includes(permission))
    return false;
  if (lacksTwoFactor) return permission === 'account';
  if (approvalStatus === 'PENDING') return WHILE_PENDING[role].includes(permission);
  if (standing.exportWithheld && WITHHELD.includes(permission)) return false;
  const roles: readonly Role[] = ROLES_BY_PERMISSION[permission];
  return approvalStatus === 'APPROVED' && roles.includes(role);
}
