import type { FieldOf } from '../../../../../shared/import-kinds.ts';
import { plain } from '../../compare.ts';
import { type Cells, faultIn } from '../../records/cells.ts';
import { CLIENT_COLUMNS, NAMES_A_CLIENT, readClient } from '../../records/client-cells.ts';
import { RowFault } from '../../records/record-row.ts';
import type { RowKind } from '../../records/row-kind.ts';

type Field = FieldOf<'cases'>;

export interface CaseContent {
  complaint: string;
  practitionerId?: string;
  referrer?: string;
  payer?: string;
  authorisationNumber?: string;
  clientShare?: number;
  sessionCap?: number;
  moneyCap?: number;
  openedOn?: string;
  expiresOn?: string;
  dischargedOn?: string;
  isClosed: boolean;
  assumed: { today: string };
}

const MOST_SESSIONS = 1000;

export const caseRows: RowKind<Field, CaseContent> = {
  names: {
    ...CLIENT_COLUMNS,
    complaint:
      'case name, case, episode, episode name, condition, diagnosis, injury, problem, title',
    practitioner: 'therapist, clinician, provider, staff member, with',
    referrer: 'referring doctor, referred by, doctor, gp',
    payer: 'insurer, insurance, insurance company, funder, invoice to, third party',
    authorisationNumber:
      'authorization number, authorisation code, authorization code, authorisation, authorization, claim number',
    clientShare: 'patient share, copay, co-payment, gap',
    sessionCap:
      'max sessions, maximum sessions, sessions authorised, sessions authorized, session limit, sessions',
    moneyCap: 'max invoiceable amount, max amount, amount authorised, amount authorized, limit',
    openedOn:
      'opened, open date, issue date, start date, date opened, referral date, created at, date',
    expiresOn: 'expires, expiry date, expiry, expiration date, valid until',
    dischargedOn: 'discharged, discharge date, closed at, closed on, date closed, end date',
    status: 'state, closed',
    oldId: 'case id, episode id, id',
  },
  filler: /^(case|episode)/,
  needs: [NAMES_A_CLIENT, { what: 'the complaint', fields: ['complaint'] }],
  dates: ['openedOn', 'expiresOn', 'dischargedOn'],
  amounts: ['clientShare', 'moneyCap'],

  read(cells) {
    const { client, asWritten } = readClient(cells);
    const complaint = cells.text('complaint', 200) ?? cells.missing('complaint', 'complaint');
    const payer = cells.text('payer', 200);
    const clientShare = cells.amount('clientShare');
    if (clientShare && !payer)
      throw new RowFault('A client’s share needs a payer, who is billed the rest.');
    const dates = readDates(cells);
    const content = {
      ...{ complaint, payer, ...dates },
      practitionerId: readPractitioner(cells),
      referrer: cells.text('referrer', 200),
      authorisationNumber: cells.text('authorisationNumber', 100),
      clientShare: payer ? clientShare : undefined,
      sessionCap: cells.count('sessionCap', MOST_SESSIONS) || undefined,
      moneyCap: cells.amount('moneyCap') || undefined,
      isClosed: isClosed(cells) || dates.dischargedOn !== undefined,
      assumed: { today: cells.layout.settings.today },
    };
    return { client, identity: [asWritten, plain(complaint), dates.openedOn], content };
  },

  describe: ({ complaint, openedOn, isClosed, payer, moneyCap }, format) => ({
    Complaint: complaint,
    Opened: openedOn && format.date(openedOn),
    Status: isClosed ? 'Discharged' : 'Open',
    Payer: payer,
    'Money cap': moneyCap ? format.money(moneyCap) : undefined,
  }),
};

function readDates(
  cells: Cells<Field>,
): Pick<CaseContent, 'openedOn' | 'expiresOn' | 'dischargedOn'> {
  const openedOn = cells.pastDate('openedOn');
  const ends = { expiresOn: cells.date('expiresOn'), dischargedOn: cells.pastDate('dischargedOn') };
  for (const field of ['expiresOn', 'dischargedOn'] as const) {
    const end = ends[field];
    if (openedOn && end && end < openedOn)
      throw faultIn(cells.first(field)!, 'is before the case was opened');
  }
  return { openedOn, ...ends };
}

function readPractitioner(cells: Cells<Field>): string | undefined {
  const name = cells.text('practitioner', 200);
  if (!name) return cells.layout.settings.practitionerId;
  const { known, isFirst } = cells.layout.practitioners.match(name);
  if (!known && isFirst)
    cells.problems.push(`“${name}” is not matched to a practitioner, so their cases have none.`);
  return known?.id;
}

function isClosed(cells: Cells<Field>): boolean {
  const cell = cells.first('status');
  if (!cell || /^(open|active|current|ongoing|in progress|no|false)$/i.test(cell.text))
    return false;
  if (/^(closed|discharged|completed?|archived|inactive|yes|true)$/i.test(cell.text)) return true;
  throw faultIn(cell, 'does not say whether the case is open or closed');
}
