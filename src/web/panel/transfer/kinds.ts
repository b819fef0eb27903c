import {
  importClients,
  previewClients,
  RECORD_IMPORTS,
} from '../../../shared/contract/transfer.ts';
import type { ImportKind } from '../../../shared/import-kinds.ts';
import { INVOICES } from '../billing/paths.ts';

interface KindWords {
  /** On its tab. */
  label: string;
  /** What is counted. */
  noun: string;
  /** Which files are taken, and what they need. */
  files: string;
  /** Where its records can be seen. */
  see: { label: string; path: string };
}

const CLIENTS = { label: 'See clients', path: '/clients' };

export const KINDS: Record<ImportKind, KindWords> = {
  clients: {
    label: 'Clients',
    noun: 'client',
    files:
      'CSV, Excel (.xlsx) or vCard, from Cliniko, Jane, WriteUpp, an address book or your own spreadsheet. Start here, and include the old system’s ids: later files find their clients by them.',
    see: CLIENTS,
  },
  services: {
    label: 'Services',
    noun: 'service',
    files: 'CSV or Excel (.xlsx) with each service’s name, duration and price.',
    see: { label: 'See services', path: '/appointments/services' },
  },
  cases: {
    label: 'Cases',
    noun: 'case',
    files:
      'CSV or Excel (.xlsx) with the client and the complaint, and any referrer, payer, cap and dates.',
    see: CLIENTS,
  },
  appointments: {
    label: 'Appointments',
    noun: 'appointment',
    files:
      'CSV or Excel (.xlsx) from Cliniko, Jane or WriteUpp, or a calendar (.ics) from Google, Outlook or Apple. What has no client becomes blocked time. The import itself sends nothing.',
    see: { label: 'See the calendar', path: '/calendar' },
  },
  notes: {
    label: 'Notes',
    noun: 'note',
    files:
      'CSV or Excel (.xlsx) with the client, date, author and text of each past treatment note. They are stored signed, and marked as imported.',
    see: CLIENTS,
  },
  balances: {
    label: 'Balances',
    noun: 'balance',
    files:
      'CSV or Excel (.xlsx) with what each client owes, or below zero their credit; or Jane’s sales report. None of it counts as income or takes an invoice number.',
    see: { label: 'See invoices', path: INVOICES },
  },
  vouchers: {
    label: 'Vouchers',
    noun: 'voucher',
    files:
      'CSV or Excel (.xlsx) with each gift’s code and balance, or each pack’s client, service and sessions left. Old codes keep working.',
    see: { label: 'See vouchers', path: '/vouchers' },
  },
  attachments: {
    label: 'Attachments',
    noun: 'file',
    files:
      'A zip with a folder for each client, named by their old id (1042/scan.pdf), or with that id at the start of each name (1042_scan.pdf).',
    see: CLIENTS,
  },
};

type Endpoints = (typeof RECORD_IMPORTS)['services'];

/** Clients take fewer options than the others, and `Preview` allows for their sample. */
export function endpointsOf(kind: ImportKind): Endpoints {
  if (kind !== 'clients') return RECORD_IMPORTS[kind];
  return { preview: previewClients, start: importClients } as unknown as Endpoints;
}

export function startPath(kind: ImportKind): string {
  return kind === 'clients' ? '/clients/import' : `/clients/import?kind=${kind}`;
}
