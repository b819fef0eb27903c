import { sql } from 'kysely';
import type { Db } from '../../../platform/database/database.ts';
import { readFilesInUse, readTables, type FileInUse, type Table } from '../catalogue.ts';
import { startStep, type Report } from '../progress.ts';
import { inBatches } from '../snapshot.ts';
import type { Spool } from '../spool.ts';
import { exportedTables, type ExportedTable } from './exported-tables.ts';

export interface NamedFile extends FileInUse {
  /** For a file that is attached to a client's record. */
  attachment: { clientId: string; name: string } | undefined;
}

export interface ClinicSnapshot {
  tables: (Table & { rows: number })[];
  files: NamedFile[];
}

/** Writes each table to the spool, a JSON array of its columns to a line. */
export async function readClinic(
  db: Db,
  clinicId: string,
  spool: Spool,
  report: Report,
): Promise<ClinicSnapshot> {
  const count = startStep(report, 'Reading the records', 'row');
  async function* lines({ columns, source }: ExportedTable): AsyncGenerator<string[]> {
    const values = sql.join(columns.map(({ name }) => sql`to_jsonb(${sql.id(name)})`));
    const query = sql<{ line: string }>`
      select to_json(array[${values}])::text as line from ${source}`;
    for await (const rows of inBatches(db, query)) {
      count(rows.length);
      yield rows.map(({ line }) => line);
    }
  }

  const catalogue = await readTables(db);
  const tables: ClinicSnapshot['tables'] = [];
  for (const table of exportedTables(catalogue, clinicId)) {
    const { name, columns } = table;
    tables.push({ name, columns, rows: await spool.write(name, lines(table)) });
  }

  const attached = await sql<{ key: string; clientId: string; name: string }>`
    select storage_key as key, client_id as "clientId", name from client_files
    where clinic_id = ${clinicId}`.execute(db);
  const attachments = new Map(attached.rows.map((file) => [file.key, file]));
  const files = await readFilesInUse(db, tables, clinicId);
  return {
    tables,
    files: files.map((file) => ({ ...file, attachment: attachments.get(file.key) })),
  };
}
