import { sql, type RawBuilder } from 'kysely';
import type { DB } from '../../platform/database/tables.ts';

interface RecordTable {
  /** Its columns that name the client, or the row of another table that it belongs to. */
  of: string[] | { parent: keyof DB; by: string };
  /** Erasure deletes its rows, unless they are kept without what names the client. */
  anonymised?: true;
  /** Part of the accounts, which not every practitioner may see. */
  accounts?: true;
  /** Workings of the product, which an export leaves out. */
  internal?: true;
  /** Columns that hold the key of a stored file of the client's. */
  files?: string[];
}

const CLIENT = ['clientId'];
const ACCOUNTS = { accounts: true, anonymised: true } as const;
const ofInvoice = { parent: 'invoices', by: 'invoiceId' } as const;
const ofAppointment = { parent: 'appointments', by: 'appointmentId' } as const;
const ofMessage = { parent: 'messages', by: 'messageId' } as const;
const ofExercise = { parent: 'exercises', by: 'exerciseId' } as const;

/**
 * Every table that holds something of a client's. A test fails on one that is missing here, and on
 * one that `merge_client` or `erase_client` treats otherwise.
 */
const RECORD_TABLES: Partial<Record<keyof DB, RecordTable>> = {
  clients: { of: ['id'], anonymised: true },
  mergedClients: { of: CLIENT },
  importedClients: { of: CLIENT, internal: true },
  importedRecords: { of: CLIENT, internal: true },
  attentionSnoozes: { of: CLIENT, internal: true },
  distinctPairs: { of: ['clientId', 'otherClientId'], internal: true },
  relations: { of: CLIENT },
  consents: { of: CLIENT },
  recalls: { of: CLIENT },
  portalAccess: { of: CLIENT },

  appointments: { of: CLIENT, anonymised: true },
  appointmentEvents: { of: ofAppointment },
  onlineBookings: { of: CLIENT, internal: true },
  waitListEntries: { of: CLIENT },
  offers: { of: { parent: 'waitListEntries', by: 'entryId' } },
  freedTimes: { of: ofAppointment, internal: true, anonymised: true },
  callSeats: { of: ofAppointment, internal: true, anonymised: true },
  appointmentNotices: { of: ofAppointment, internal: true, anonymised: true },

  conversations: { of: CLIENT, internal: true },
  messages: { of: CLIENT, files: ['fileKey', 'previewKey'] },
  unreadMessages: { of: ofMessage, internal: true },
  messageDeliveries: { of: ofMessage },
  mails: { of: ['clientId', 'recipientClientId'] },
  mailContents: { of: { parent: 'mails', by: 'mailId' }, internal: true },
  mailUploads: { of: CLIENT, internal: true, files: ['fileKey'] },
  automaticMails: { of: CLIENT, internal: true },

  cases: { of: CLIENT },
  notes: { of: CLIENT },
  noteAmendments: { of: { parent: 'notes', by: 'noteId' } },
  outcomes: { of: CLIENT },
  outcomeCorrections: { of: { parent: 'outcomes', by: 'outcomeId' } },
  letters: { of: CLIENT },
  clientForms: { of: CLIENT },
  clientFiles: { of: CLIENT, files: ['storageKey'] },

  programmeRequests: { of: CLIENT },
  requestVideos: {
    of: { parent: 'programmeRequests', by: 'requestId' },
    files: ['uploadKey', 'fileKey', 'posterKey'],
  },
  programmes: { of: CLIENT },
  programmeVersions: { of: { parent: 'programmes', by: 'programmeId' } },
  programmeExercises: { of: { parent: 'programmeVersions', by: 'versionId' } },
  programmeBreaks: { of: { parent: 'programmes', by: 'programmeId' } },
  exerciseLogs: { of: CLIENT },
  painFlags: { of: CLIENT },
  questionnaireSchedules: { of: CLIENT },
  questionnaireAnswers: { of: { parent: 'questionnaireSchedules', by: 'scheduleId' } },
  exercises: { of: CLIENT },
  exerciseFavourites: { of: ofExercise, internal: true },
  exercisePictures: { of: ofExercise, files: ['fileKey'] },
  videos: { of: ofExercise, files: ['fileKey', 'posterKey', 'captionsKey'] },
  videoParts: { of: { parent: 'videos', by: 'videoId' }, internal: true, files: ['fileKey'] },

  payerTerms: { of: ['payerClientId'], accounts: true },
  invoices: { of: ['clientId', 'payerClientId'], ...ACCOUNTS },
  invoiceLines: { of: ofInvoice, ...ACCOUNTS },
  allocations: { of: ofInvoice, ...ACCOUNTS },
  writeOffs: { of: ofInvoice, ...ACCOUNTS },
  charges: { of: ofAppointment, ...ACCOUNTS, internal: true },
  payments: { of: ['clientId', 'payerClientId'], ...ACCOUNTS },
  vouchers: { of: ['buyerClientId'], ...ACCOUNTS },
  voucherHolders: { of: CLIENT, accounts: true },
  voucherEntries: { of: CLIENT, ...ACCOUNTS },
};

export const recordTables = Object.entries(RECORD_TABLES) as [keyof DB, RecordTable][];

/** The condition on a table that picks a client's rows. */
export function belongsTo(table: keyof DB, clientId: string): RawBuilder<boolean> {
  const { of } = RECORD_TABLES[table]!;
  if (Array.isArray(of))
    return sql`${clientId} in (${sql.join(of.map((column) => sql.ref(column)))})`;
  return sql`${sql.ref(of.by)} in (
    select id from ${sql.table(of.parent)} where ${belongsTo(of.parent, clientId)}
  )`;
}
