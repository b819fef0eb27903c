import type { Permission } from './permissions.ts';
import type { Topic } from './topics.ts';

/** In the order in which a clinic moves in: each may refer to those before it. */
export const IMPORT_KINDS = [
  'clients',
  'services',
  'cases',
  'appointments',
  'notes',
  'balances',
  'vouchers',
  'attachments',
] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];
/** Clients have rules of their own for who is who; all other kinds share one set. */
export type RecordKind = Exclude<ImportKind, 'clients'>;

export const IMPORT_LIMITS = {
  /** How far an endless series runs, unless the import names another day. */
  horizonMonths: 12,
  /** No series runs further ahead than this, whatever its own end. */
  yearsAhead: 10,
  seriesOccurrences: 5000,
  namesToMatch: 200,
  archiveBytes: 2 ** 31,
  archiveFiles: 20_000,
  archiveUnpackedBytes: 10 * 2 ** 30,
} as const;

const CLIENT = {
  clientOldId: 'Client’s old id',
  clientName: 'Client’s name',
  clientFirstName: 'Client’s first name',
  clientLastName: 'Client’s last name',
  clientBorn: 'Client’s date of birth',
  clientEmail: 'Client’s e-mail',
} as const;
export type ClientColumnField = keyof typeof CLIENT;

/** Where a column can go. A column of that name goes there by itself. */
export const RECORD_FIELDS = {
  services: {
    name: 'Name',
    duration: 'Duration',
    price: 'Price',
    taxRate: 'Tax rate',
    category: 'Category',
    description: 'Description',
    capacity: 'Capacity',
    bufferBefore: 'Buffer before',
    bufferAfter: 'Buffer after',
    archived: 'Archived',
    oldId: 'Old system id',
  },
  cases: {
    ...CLIENT,
    complaint: 'Complaint',
    practitioner: 'Practitioner',
    referrer: 'Referrer',
    payer: 'Payer',
    authorisationNumber: 'Authorisation number',
    clientShare: 'Client’s share',
    sessionCap: 'Session cap',
    moneyCap: 'Money cap',
    openedOn: 'Opened on',
    expiresOn: 'Expires on',
    dischargedOn: 'Discharged on',
    status: 'Status',
    oldId: 'Old system id',
  },
  appointments: {
    ...CLIENT,
    date: 'Date',
    start: 'Start',
    endDate: 'End date',
    end: 'End',
    duration: 'Duration',
    allDay: 'All day',
    practitioner: 'Practitioner',
    service: 'Service',
    status: 'Status',
    price: 'Price',
    title: 'Title',
    note: 'Note',
    isBreak: 'Break',
    bookedAt: 'Booked at',
    cancelledAt: 'Cancelled at',
    cancellationReason: 'Cancellation reason',
    noShow: 'No-show',
    deleted: 'Deleted',
    case: 'Case',
    oldId: 'Old system id',
  },
  notes: {
    ...CLIENT,
    date: 'Date',
    practitioner: 'Author',
    title: 'Title',
    text: 'Text',
    section: 'A section of the note',
    appointment: 'Appointment’s old id',
    case: 'Case',
    oldId: 'Old system id',
  },
  balances: {
    ...CLIENT,
    owed: 'Amount owed',
    credit: 'Credit',
    date: 'Date',
    dueDate: 'Due date',
    payer: 'Payer',
    reference: 'Invoice number',
    description: 'Description',
    oldId: 'Old system id',
  },
  vouchers: {
    ...CLIENT,
    code: 'Code',
    name: 'Voucher name',
    balance: 'Balance',
    sessions: 'Sessions left',
    service: 'Service',
    recipientName: 'Recipient',
    issuedOn: 'Issued on',
    expiresOn: 'Expires on',
    status: 'Status',
    oldId: 'Old system id',
  },
  attachments: {},
} as const satisfies Record<RecordKind, Record<string, string>>;
export type FieldOf<Kind extends RecordKind> = keyof (typeof RECORD_FIELDS)[Kind] & string;

export const KIND_ACCESS: Record<ImportKind, { permission: Permission; changes: Topic[] }> = {
  clients: { permission: 'clients.import', changes: ['imports', 'clients', 'contacts'] },
  services: { permission: 'clients.import', changes: ['imports', 'services'] },
  cases: { permission: 'clients.import', changes: ['imports', 'cases', 'contacts'] },
  appointments: {
    permission: 'clients.import',
    changes: ['imports', 'diary', 'schedule', 'services', 'clients'],
  },
  notes: { permission: 'history.import', changes: ['imports', 'notes'] },
  balances: { permission: 'history.import', changes: ['imports', 'billing', 'contacts'] },
  vouchers: { permission: 'clients.import', changes: ['imports', 'vouchers'] },
  attachments: { permission: 'history.import', changes: ['imports', 'files'] },
};
