import { formatFor } from '../../../../shared/format.ts';
import { dateInZone } from '../../../../shared/time.ts';
import { Download } from '../../../platform/http/download.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { renderPdf } from '../../../platform/pdf/render-pdf.ts';
import { zipStream, type ZipEntry } from '../../../platform/zip-stream.ts';
import { readEntries } from '../../audit/index.ts';
import { requireClient } from '../../clients/index.ts';
import { allFilledFormsOf, formContent } from '../../forms/index.ts';
import { allNotesOf, clientPaper, noteContent } from '../../notes/index.ts';
import { findOutcomes } from '../../outcomes/index.ts';
import { accessEntries } from '../list-access.ts';
import { readRecord, type ClientRecord } from './read-record.ts';
import { recordContent } from './record-content.ts';
import { recordFiles, type RecordFile } from './record-files.ts';

const FORMAT_VERSION = 1;
const UNSHOWN = new Set([
  'clinicId',
  'searchKeys',
  'sortName',
  'tokenHash',
  'logoKey',
  'posterKey',
  'code',
]);

export async function exportRecord(scope: Scope, { id }: { id: string }): Promise<Download> {
  const { record, paper, notes, forms, outcomes, access } = await scope.transaction(async (ctx) => {
    await requireClient(ctx, id);
    await ctx.audit('client.record-exported', id);
    return {
      record: await readRecord(ctx, id),
      paper: await clientPaper(ctx, id),
      notes: await allNotesOf(ctx, id),
      forms: await allFilledFormsOf(ctx, id),
      outcomes: await findOutcomes(ctx, id),
      access: await readEntries(ctx, await accessEntries(ctx, id).execute()),
    };
  });
  const format = formatFor(scope.clinic);
  const files = recordFiles(record.rows);
  const exportedAt = scope.clock().toString();
  const papers = [
    ...notes.map((note) => noteContent(note, format)),
    ...forms.map((form) => formContent(form, format)),
  ];
  const pdf = await renderPdf(scope.storage, {
    ...paper,
    title: 'Client record',
    content: [
      { text: 'Client record', style: 'title' },
      paper.content,
      { text: `As it stood on ${format.dateTime(exportedAt)}`, style: 'quiet' },
      recordContent({
        rows: record.rows,
        nameOf: (id) => record.names[id ?? ''],
        outcomes,
        files,
        format,
      }),
      papers.map((stack, index) => ({
        stack,
        marginTop: 24,
        pageBreak: index === 0 ? 'before' : undefined,
      })),
    ],
  });
  const accessLog = access.map(({ at, actorName, action }) => ({ at, by: actorName, action }));
  const { currency, timeZone } = scope.clinic;
  const about = { formatVersion: FORMAT_VERSION, exportedAt, currency, timeZone, accessLog };

  async function* entries(): AsyncGenerator<ZipEntry> {
    yield { path: 'record.pdf', content: pdf };
    yield { path: 'record.json', content: recordJson(about, record, files) };
    for (const { key, path } of files)
      yield { path, content: await scope.storage.read(key), compress: false };
  }
  return new Download(
    `client-record-${dateInZone(exportedAt, timeZone)}.zip`,
    zipStream(entries()),
  );
}

/** A stored file's key becomes its path in the zip. */
function recordJson(about: object, { rows, names }: ClientRecord, files: RecordFile[]): string {
  const paths = new Map<unknown, string>(files.map(({ key, path }) => [key, path]));
  const shown = (row: object): object =>
    Object.fromEntries(
      Object.entries(row)
        .filter(([column]) => !UNSHOWN.has(column))
        .map(([column, value]: [string, unknown]) => [column, paths.get(value) ?? value]),
    );
  const tables = Object.entries<object[]>(rows).map(
    ([table, all]) => [table, all.map(shown)] as const,
  );
  return JSON.stringify({ ...about, tables: Object.fromEntries(tables), names }, null, 2);
}
