import { sql } from 'kysely';
import { Client } from '../../../shared/contract/clients.ts';
import { CLIENT_FIELD_NAMES, CLIENT_FIELDS } from '../../../shared/contract/transfer.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { type CsvColumn, csvStream } from '../../platform/csv.ts';
import { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { inBatches, READ_BATCH } from './batches.ts';

type Exported = Client & { sortName: string };

const COLUMNS = CLIENT_FIELDS.filter((field) => field !== 'fullName').map(
  (field): CsvColumn<Exported> => ({
    header: CLIENT_FIELD_NAMES[field],
    value(client) {
      const value = client[field === 'kinehubId' ? 'id' : field];
      if (typeof value === 'boolean') return value ? 'yes' : 'no';
      return field === 'sex' ? value?.toLowerCase() : value;
    },
  }),
);

export async function exportClients(scope: Scope): Promise<Download> {
  await scope.transaction((ctx) => ctx.audit('clients.exported', null));
  const today = dateInZone(scope.clock(), scope.clinic.timeZone);
  const batches = inBatches(scope.transaction, clientsAfter);
  return new Download(`clients-${today}.csv`, csvStream(COLUMNS, batches));
}

/** By name, with the archive last: the order of an index, so each batch is found directly. */
function clientsAfter({ db }: ClinicContext, after?: Exported): Promise<Exported[]> {
  const clients = db
    .selectFrom('clients')
    .select([...Client.keyof().options, 'sortName'])
    .orderBy('archived')
    .orderBy('sortName')
    .orderBy('id')
    .limit(READ_BATCH);
  if (!after) return clients.execute();
  const { archived, sortName, id } = after;
  return clients
    .where(sql<boolean>`(archived, sort_name, id) > (${archived}, ${sortName}, ${id})`)
    .execute();
}
