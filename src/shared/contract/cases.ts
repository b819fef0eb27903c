// A case is one episode of care. Appointments join one through `caseId` in diary.ts.
import * as z from 'zod';
import { endpoint } from './endpoint.ts';
import {
  ById,
  CalendarDate,
  clearable,
  Id,
  Money,
  pageOf,
  requiredText,
  text,
  Version,
} from './fields.ts';

const MOST_SESSIONS = 1000;

export const DISCHARGE_REASONS = [
  'GOALS_MET',
  'SELF_MANAGING',
  'REFERRED_ON',
  'FUNDING_ENDED',
  'STOPPED_ATTENDING',
  'OTHER',
] as const;
export type DischargeReason = (typeof DISCHARGE_REASONS)[number];
export const DISCHARGE_REASON_NAMES: Record<DischargeReason, string> = {
  GOALS_MET: 'Goals met',
  SELF_MANAGING: 'Managing on their own',
  REFERRED_ON: 'Referred on',
  FUNDING_ENDED: 'Funding ended',
  STOPPED_ATTENDING: 'Stopped attending',
  OTHER: 'Another reason',
};

export const CaseDetails = z.object({
  complaint: requiredText(200),
  practitionerId: clearable(Id),
  /** These two are contacts. */
  referrerId: clearable(Id),
  payerId: clearable(Id),
  authorisationNumber: clearable(text(100)),
  /** What the client pays for each visit; the payer is billed the rest. It needs a payer. */
  clientShare: clearable(Money),
  sessionCap: clearable(z.int().min(1).max(MOST_SESSIONS)),
  moneyCap: clearable(Money.min(1, 'Must be more than nothing')),
  /** By default, today. */
  openedOn: CalendarDate.optional(),
  /** The last day that is covered. */
  expiresOn: clearable(CalendarDate),
});
export type CaseDetails = z.output<typeof CaseDetails>;

export const Case = z.object({
  id: Id,
  clientId: Id,
  complaint: z.string(),
  practitionerId: Id.nullable(),
  practitionerName: z.string().nullable(),
  referrerId: Id.nullable(),
  referrerName: z.string().nullable(),
  payerId: Id.nullable(),
  payerName: z.string().nullable(),
  authorisationNumber: z.string().nullable(),
  clientShare: z.int().nullable(),
  sessionCap: z.int().nullable(),
  moneyCap: z.int().nullable(),
  openedOn: z.string(),
  expiresOn: z.string().nullable(),
  /** Null while the case is open. */
  dischargedOn: z.string().nullable(),
  dischargeReason: z.enum(DISCHARGE_REASONS).nullable(),
  /** Arrived or completed. */
  sessionsUsed: z.int(),
  /** Booked or confirmed. */
  sessionsBooked: z.int(),
  /** What the cap leaves after those two, and never below zero. Null without a cap. */
  sessionsLeft: z.int().nullable(),
  /** The same three in money: the visits' prices, or the payer's own, less the client's share. */
  moneyUsed: z.int(),
  moneyBooked: z.int(),
  moneyLeft: z.int().nullable(),
  version: Version,
});
export type Case = z.output<typeof Case>;

export const listCases = endpoint({
  method: 'GET',
  path: 'clients/:id/cases',
  summary: 'All of a client’s cases, with what each has used: open ones first, then newest first',
  permission: 'clients.read',
  input: ById,
  output: pageOf(Case),
  reads: ['cases', 'diary', 'contacts', 'billing'],
});

export const openCase = endpoint({
  method: 'POST',
  path: 'clients/:id/cases',
  summary: 'Open a case',
  permission: 'clients.write',
  input: CaseDetails.extend({ id: Id }),
  output: Case,
  changes: ['cases'],
});

export const readCase = endpoint({
  method: 'GET',
  path: 'cases/:id',
  summary: 'One case',
  permission: 'clients.read',
  input: ById,
  output: Case,
  reads: ['cases', 'diary', 'contacts', 'billing'],
});

export const updateCase = endpoint({
  method: 'PATCH',
  path: 'cases/:id',
  summary: 'Change a case; invoices that were issued stay as they are',
  permission: 'clients.write',
  input: CaseDetails.partial().extend({ id: Id, version: Version.optional() }),
  output: Case,
  changes: ['cases'],
});

export const dischargeCase = endpoint({
  method: 'POST',
  path: 'cases/:id/discharge',
  summary: 'Close a case; its appointments still ahead stay booked, and their ids are returned',
  permission: 'clients.write',
  input: z.object({
    id: Id,
    reason: z.enum(DISCHARGE_REASONS),
    /** By default, today. */
    dischargedOn: CalendarDate.optional(),
  }),
  output: Case.extend({ remainingAppointmentIds: z.array(Id) }),
  changes: ['cases'],
});

export const reopenCase = endpoint({
  method: 'POST',
  path: 'cases/:id/reopen',
  summary: 'Take a discharge back',
  permission: 'clients.write',
  input: ById,
  output: Case,
  changes: ['cases'],
});
