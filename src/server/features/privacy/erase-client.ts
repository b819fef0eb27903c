import { sql } from 'kysely';
import type { Erasure } from '../../../shared/contract/privacy.ts';
import { conflict } from '../../../shared/errors.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { discardFiles } from '../../platform/discard-files.ts';
import { lockRecords } from './lock-records.ts';
import { readErasure } from './read-erasure.ts';
import { belongsTo, recordTables } from './record-tables.ts';

export async function eraseClient(ctx: ClinicContext, { id }: { id: string }): Promise<Erasure> {
  await lockRecords(ctx, [id]);
  const { obstacles } = await readErasure(ctx, { id });
  if (obstacles.length > 0) throw conflict('NOT_ERASABLE', obstacles.join(' '));

  await discardFiles(ctx, await storedKeys(ctx, id));
  await sql`select erase_client(${id}, ${ctx.actorId}, ${ctx.now.toString()})`.execute(ctx.db);
  return readErasure(ctx, { id });
}

async function storedKeys({ db }: ClinicContext, clientId: string): Promise<(string | null)[]> {
  const selections = recordTables.flatMap(([table, { files = [] }]) =>
    files.map(
      (column) =>
        sql`select ${sql.ref(column)} as key from ${sql.table(table)} where ${belongsTo(table, clientId)}`,
    ),
  );
  const { rows } = await sql<{ key: string | null }>`${sql.join(selections, sql` union `)}`.execute(
    db,
  );
  return rows.map(({ key }) => key);
}
