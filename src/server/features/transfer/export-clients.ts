import { sql } from 'kysely';
import { CLIENT_FIELD_NAMES, CLIENT_FIELDS } from '../../../shared/contract/client-columns.ts';
import type { Client } from '../../../shared/contract/clients.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { Download } from '../../platform/http/download.ts';
import type { Scope } from '../../platform/http/route.ts';
import { sheetDownload, yesOrNo } from '../../platform/list-export.ts';
import type { TableColumn } from '../../platform/table-download.ts';
import { CLIENT_COLUMNS, listOwnFields } from '../clients/index.ts';
import { inBatches, READ_BATCH } from './batches.ts';
import { ownHeader } from './clients/links/columns.ts';
import { exportedLinks, type LinkCells } from './clients/links/exported-links.ts';

type Exported = Omit<Client, 'tags'> & LinkCells & { sortName: string };

const COLUMNS = CLIENT_FIELDS.filter((field) => field !== 'fullName').map(
  (field): TableColumn<Exported> => ({
    header: CLIENT_FIELD_NAMES[field],
    kind: /^dateOf|Date$/.test(field) ? 'date' : undefined,
    value(client) {
      const value = client[field === 'kinehubId' ? 'id' : field];
      if (typeof value === 'boolean') return yesOrNo(value);
      return field === 'sex' ? value?.toLowerCase() : value;
    },
  }),
);

export async function exportClients(scope: Scope, format: 'csv' | 'xlsx'): Promise<Download> {
  const { items: ownFields } = await scope.transaction(async (ctx) => {
    await ctx.audit('clients.exported', null);
    return listOwnFields(ctx);
  });
  const ownColumns = ownFields.map(({ id, name }): TableColumn<Exported> => ({
    header: ownHeader(name),
    value: (client) => client.ownFields[id],
  }));
  const batches = inBatches(scope.transaction, clientsAfter);
  return sheetDownload(
    scope,
    { name: 'clients', format, columns: [...COLUMNS, ...ownColumns] },
    batches,
  );
}

/** By name, with the archive last: the order of an index, so each batch is found directly. */
async function clientsAfter(ctx: ClinicContext, after?: Exported): Promise<Exported[]> {
  let batch = ctx.db
    .selectFrom('clients')
    .select([...CLIENT_COLUMNS, 'sortName'])
    .where('erasedAt', 'is', null)
    .orderBy('archived')
    .orderBy('sortName')
    .orderBy('id')
    .limit(READ_BATCH);
  if (after) {
    const { archived, sortName, id } = after;
    batch = batch.where(
      sql<boolean>`(archived, sort_name, id) > (${archived}, ${sortName}, ${id})`,
    );
  }
  const clients = await batch.execute();
  const links = await exportedLinks(
    ctx,
    clients.map(({ id }) => id),
  );
  return clients.map((client) => ({
    ...client,
    tags: client.tags.join(', '),
    ...links.get(client.id),
  }));
}
