import * as z from 'zod';
import type { Permission } from '../permissions.ts';
import { endpoint } from './endpoint.ts';
import { Id, ListQuery, pageOf, queryList } from './fields.ts';

/** The kinds of entry, with what it takes to see them. */
export const TIMELINE_KINDS = {
  APPOINTMENT: { name: 'Appointments', needs: 'diary.read' },
  NOTE: { name: 'Notes', needs: 'clinical.read' },
  CASE: { name: 'Cases', needs: 'clients.read' },
  OUTCOME: { name: 'Outcomes', needs: 'clinical.read' },
  LETTER: { name: 'Letters', needs: 'clinical.read' },
  FORM: { name: 'Forms', needs: 'clients.read' },
  FILE: { name: 'Files', needs: 'clients.read' },
  PROGRAMME: { name: 'Programmes', needs: 'programmes.read' },
  LOG: { name: 'Reports from home', needs: 'clinical.read' },
  REQUEST: { name: 'Programme requests', needs: 'programmes.read' },
  MESSAGE: { name: 'Messages', needs: 'messages' },
  MAIL: { name: 'E-mails', needs: 'email.read' },
  INVOICE: { name: 'Invoices', needs: 'billing.read' },
  PAYMENT: { name: 'Payments', needs: 'billing.read' },
  VOUCHER: { name: 'Vouchers', needs: 'vouchers.read' },
  CONSENT: { name: 'Consents', needs: 'clients.read' },
  RECALL: { name: 'Recalls', needs: 'clients.read' },
} as const satisfies Record<string, { name: string; needs: Permission }>;
export type TimelineKind = keyof typeof TIMELINE_KINDS;
export const TimelineKind = z.enum(Object.keys(TIMELINE_KINDS) as TimelineKind[]);

export const TimelineEntry = z.object({
  kind: TimelineKind,
  /** The appointment, note, invoice or whatever else the entry is about. */
  subjectId: Id,
  /** An instant, or a date where the time is not known. */
  when: z.string(),
  title: z.string(),
  detail: z.string().optional(),
  /** A state worth noticing, such as "No-show" or "Draft". */
  flag: z.string().optional(),
});
export type TimelineEntry = z.output<typeof TimelineEntry>;

export const readTimeline = endpoint({
  method: 'GET',
  path: 'clients/:clientId/timeline',
  summary: 'List all that has happened for a client and that the caller may see, latest first',
  permission: 'clients.read',
  input: ListQuery.omit({ search: true }).extend({
    clientId: Id,
    kinds: queryList(TimelineKind).optional(),
  }),
  output: pageOf(TimelineEntry),
  reads: [
    'clients',
    'diary',
    'cases',
    'notes',
    'outcomes',
    'letters',
    'forms',
    'files',
    'programmes',
    'logs',
    'billing',
    'vouchers',
    'recalls',
    'messages',
    'email',
  ],
});
