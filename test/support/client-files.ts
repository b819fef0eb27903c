import writeExcelFile from 'write-excel-file/node';
import { readClients } from '../../src/server/features/transfer/clients/read-clients.ts';

/** A file as the importer reads it: its summary, its clients' details, and `line: problem`s. */
export async function read(file, settings = {}) {
  const { summary, rows } = await readClients(Buffer.from(file), {
    today: '2027-03-01',
    country: 'GB',
    ...settings,
  });
  return {
    ...summary,
    rows,
    clients: rows.flatMap(({ details }) => details ?? []),
    problems: rows.flatMap(({ line, problems }) => problems.map((text) => `${line}: ${text}`)),
  };
}

/** An .xlsx file from `{ sheet name: rows }`. */
export function workbook(sheets, options = {}) {
  const contents = Object.entries(sheets).map(([sheet, data]) => ({
    sheet,
    data,
    dateFormat: 'dd/mm/yyyy',
  }));
  return writeExcelFile(contents, options).toBuffer();
}
