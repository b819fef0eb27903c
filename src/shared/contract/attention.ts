// "Needs attention": one row for each client about whom a practitioner should do something.
import * as z from 'zod';
import { SCORES } from '../outcome-measures.ts';
import { FlaggedClient } from './adherence.ts';
import { endpoint } from './endpoint.ts';
import { Id, ListQuery, Nothing, pageOf, requiredText } from './fields.ts';

/** In days, but for `missedDays`, which counts only those on which exercises were due. */
export const ATTENTION_RULES = {
  /** A case or a programme that has been quiet for longer is history. */
  inCare: 60,
  outcomeAfter: 28,
  noSessionFor: 7,
  missedDays: 3,
  notesBack: 30,
} as const;

const LONGEST_SNOOZE_DAYS = 90;
export const MARKS_OF_A_ROW = 1000;

/** The most urgent first. */
export const REASON_KINDS = [
  'PAIN',
  'OUTCOME',
  'EXERCISES',
  'REQUEST',
  'COVER',
  'NO_NEXT',
  'NOTE',
  'INVOICE',
] as const;
export type ReasonKind = (typeof REASON_KINDS)[number];

const ofCase = { caseId: Id, complaint: z.string() };

const Reason = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('PAIN'), flagged: FlaggedClient }),
  z.object({
    kind: z.literal('OUTCOME'),
    ...ofCase,
    measure: z.enum(SCORES),
    first: z.number(),
    latest: z.number(),
    days: z.int(),
    /** By the amount that matters. */
    isWorse: z.boolean(),
  }),
  z.object({
    kind: z.literal('EXERCISES'),
    programmeId: Id,
    lastDoneOn: z.string(),
    missed: z.int(),
  }),
  z.object({
    kind: z.literal('REQUEST'),
    requestId: Id,
    description: z.string(),
    createdAt: z.string(),
  }),
  z.object({
    kind: z.literal('COVER'),
    ...ofCase,
    /** Each is null unless it is the trouble. `taken` is what is used and booked. */
    sessions: z.object({ used: z.int(), taken: z.int(), cap: z.int() }).nullable(),
    money: z.object({ used: z.int(), taken: z.int(), cap: z.int() }).nullable(),
    expiresOn: z.string().nullable(),
  }),
  z.object({
    kind: z.literal('NO_NEXT'),
    ...ofCase,
    lastVisit: z.string(),
    /** Who saw them last. */
    practitionerId: Id,
  }),
  z.object({
    kind: z.literal('NOTE'),
    /** Of the oldest such visit. */
    appointmentId: Id,
    start: z.string(),
    hasDraft: z.boolean(),
    practitionerId: Id,
    count: z.int(),
  }),
  z.object({
    kind: z.literal('INVOICE'),
    /** Of the one that is longest overdue. */
    invoiceId: Id,
    dueDate: z.string(),
    /** Null when it is the client. */
    payerName: z.string().nullable(),
    count: z.int(),
    owed: z.int(),
  }),
]);
export type Reason = z.output<typeof Reason>;

const AttentionRow = z.object({
  clientId: Id,
  clientName: z.string(),
  phone: z.string().nullable(),
  /** The most urgent first. */
  reasons: z.array(Reason),
  /** Whose client it is, where the first reason is not the caller's own. */
  colleague: z.object({ name: z.string(), isAway: z.boolean() }).nullable(),
  /** What the reasons rest on. Send them back to snooze the row. */
  marks: z.array(z.string()),
  wakesOn: z.string().nullable(),
});
export type AttentionRow = z.output<typeof AttentionRow>;

export const ATTENTION_VIEWS = ['mine', 'all', 'snoozed'] as const;
export type AttentionView = (typeof ATTENTION_VIEWS)[number];

export const listAttention = endpoint({
  method: 'GET',
  path: 'attention',
  summary: 'Clients who need attention, with the reasons, the most urgent first',
  permission: 'clinical.read',
  input: ListQuery.omit({ search: true }).extend({
    /** `mine` includes an absent colleague's clients, and those who have no practitioner. */
    show: z.enum(ATTENTION_VIEWS).default('mine'),
    /** Only the clients who have a reason of this kind. */
    kind: z.enum(REASON_KINDS).optional(),
  }),
  output: pageOf(AttentionRow).extend({
    /** How many clients have each kind of reason, whatever `kind` is. */
    kinds: z.array(z.object({ kind: z.enum(REASON_KINDS), count: z.int() })),
  }),
  reads: [
    ...(['dashboard', 'clients', 'diary', 'cases', 'notes', 'outcomes', 'logs'] as const),
    ...(['programmes', 'billing', 'recalls', 'wait-list', 'schedule', 'team'] as const),
  ],
});

export const snoozeClient = endpoint({
  method: 'PUT',
  path: 'attention/:clientId/snooze',
  summary: 'Take a client off the caller’s list for some days, or until there is a new reason',
  permission: 'clinical.write',
  input: z.object({
    clientId: Id,
    days: z.int().min(1).max(LONGEST_SNOOZE_DAYS),
    marks: z.array(requiredText(100)).min(1).max(MARKS_OF_A_ROW),
  }),
  output: z.object({ wakesOn: z.string() }),
  changes: ['dashboard'],
});

export const wakeClient = endpoint({
  method: 'DELETE',
  path: 'attention/:clientId/snooze',
  summary: 'Bring a snoozed client back to the caller’s list',
  permission: 'clinical.write',
  input: z.object({ clientId: Id }),
  output: Nothing,
  changes: ['dashboard'],
});
