import type { Endpoint } from './contract/endpoint.ts';
import type { Permission, Standing } from './permissions.ts';

interface Area {
  name: string;
  /** A scope that only reads uses these for GET alone. */
  read: Permission[];
  write?: Permission[];
}

/** No area holds the account, API tokens, webhooks, calls, erasure or the team's management. */
export const API_AREAS = {
  clients: { name: 'Clients', read: ['clients.read'], write: ['clients.write', 'clients.merge'] },
  diary: {
    name: 'Diary and services',
    read: ['diary.read', 'services.read', 'services.names', 'practitioners.read'],
    write: ['diary.write', 'services.write', 'time-off.write', 'hours.write'],
  },
  records: { name: 'Clinical records', read: ['clinical.read'], write: ['clinical.write'] },
  billing: {
    name: 'Invoices, payments and vouchers',
    read: ['billing.read', 'vouchers.read', 'check-out'],
    write: ['billing.write', 'vouchers.write'],
  },
  programmes: {
    name: 'Programmes and exercises',
    read: ['programmes.read', 'library.read'],
    write: ['programmes.write', 'library.write'],
  },
  messages: {
    name: 'Messages and e-mail',
    read: ['messages', 'email.read'],
    write: ['messages', 'email.write'],
  },
  reports: { name: 'Reports', read: ['reports.read'] },
  exports: { name: 'Bulk exports', read: ['clients.export', 'billing.export', 'reports.export'] },
  imports: {
    name: 'Imports',
    read: ['clients.import'],
    write: ['clients.import', 'history.import'],
  },
  audit: { name: 'Audit log', read: ['audit.read'] },
} satisfies Record<string, Area>;

const AREAS: [string, Area][] = Object.entries(API_AREAS);

export const API_SCOPES = AREAS.flatMap(([area, { write }]) =>
  write ? [`${area}:read`, `${area}:write`] : [`${area}:read`],
);

type Reach = NonNullable<Standing['reach']>;

export function reachOf(scopes: string[]): Reach {
  const reach: Reach = { reads: ['clinic.read'], writes: [] };
  for (const [area, { read, write = [] }] of AREAS) {
    const isWritten = scopes.includes(`${area}:write`);
    if (isWritten) reach.writes.push(...read, ...write);
    if (isWritten || scopes.includes(`${area}:read`)) reach.reads.push(...read);
  }
  return reach;
}

export function allows({ reads, writes }: Reach, endpoint: Endpoint): boolean {
  const { method, permission, alsoNeeds = [] } = endpoint;
  const granted: string[] = method === 'GET' ? [...reads, ...writes] : writes;
  return [permission, ...alsoNeeds].every((needed) => granted.includes(needed));
}
