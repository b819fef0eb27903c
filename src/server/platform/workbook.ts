import { Readable } from 'node:stream';
import escapeHtml from 'escape-html';
import yazl from 'yazl';

export interface SheetColumn<Row> {
  header: string;
  value: (row: Row) => string | number | null | undefined;
  /** Money is in major units, a date is YYYY-MM-DD, and a time is YYYY-MM-DD HH:MM. */
  kind?: 'money' | 'date' | 'time';
}

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
export const WORKBOOK = `${MEDIA_TYPE}.sheet`;

/** Places in `cellXfs`. */
const STYLE = { header: 1, money: 2, date: 3, time: 4 };
const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
/** Excel takes 1900 for a leap year, and has no dates before it. */
const FIRST_TRUE_DAY = '1900-03-01';

/**
 * An Excel file of one sheet that holds one batch in memory at a time; the libraries at hand keep
 * every row until the end. Text is stored as text, so no cell can run.
 */
export function workbookStream<Row>(
  columns: SheetColumn<Row>[],
  batches: AsyncIterable<Row[]>,
  moneyDigits: number,
): Readable {
  const zip = new yazl.ZipFile();
  const output = zip.outputStream as Readable;
  for (const [path, xml] of Object.entries(fixedParts(moneyDigits))) {
    zip.addBuffer(Buffer.from(XML + xml), path);
  }
  const sheet = Readable.from(sheetXml(columns, batches), { objectMode: false });
  sheet.on('error', (error) => output.destroy(error));
  output.on('close', () => sheet.destroy());
  zip.addReadStream(sheet, 'xl/sheet.xml');
  zip.end();
  return output;
}

async function* sheetXml<Row>(
  columns: SheetColumn<Row>[],
  batches: AsyncIterable<Row[]>,
): AsyncGenerator<string> {
  const widths = columns.map(({ header, kind }, index) => {
    const width = Math.max(header.length + 2, kind ? 17 : 22);
    return `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`;
  });
  let rows = 0;
  function row(cells: string[]): string {
    rows += 1;
    const placed = cells.map((cell, index) => cell && `<c r="${letters(index)}${rows}"${cell}</c>`);
    return `<row r="${rows}">${placed.join('')}</row>`;
  }

  yield (
    `${XML}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">` +
    '<pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView></sheetViews>' +
    `<cols>${widths.join('')}</cols><sheetData>` +
    row(columns.map(({ header }) => textCell(header, STYLE.header)))
  );
  for await (const batch of batches) {
    yield batch.map((item) => row(columns.map((column) => cell(column, item)))).join('');
  }
  yield '</sheetData></worksheet>';
}

function letters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letters(Math.floor(index / 26) - 1) + last;
}

function cell<Row>({ value: read, kind }: SheetColumn<Row>, row: Row): string {
  const value = read(row);
  if (value === null || value === undefined || value === '') return '';
  if (typeof value === 'number') return ` s="${kind ? STYLE[kind] : 0}"><v>${value}</v>`;
  if ((kind !== 'date' && kind !== 'time') || value < FIRST_TRUE_DAY) return textCell(value);
  const wallClock = Date.parse(kind === 'date' ? value : `${value.replace(' ', 'T')}Z`);
  return ` s="${STYLE[kind]}"><v>${(wallClock - DAY_ZERO) / DAY_MS}</v>`;
}

/** What XML cannot hold is written as _xHHHH_, so text that looks like that is guarded too. */
function textCell(text: string, style = 0): string {
  const coded = text.replace(
    /(?![\t\n])[\p{Cc}\uFFFE\uFFFF]|_(?=x[\dA-Fa-f]{4}_)/gu,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
  return ` s="${style}" t="inlineStr"><is><t xml:space="preserve">${escapeHtml(coded)}</t></is>`;
}

function fixedParts(moneyDigits: number): Record<string, string> {
  const relations = (...targets: [type: string, path: string][]): string =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
      .map(
        ([type, path]) =>
          `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
      )
      .join('')}</Relationships>`;
  const part = (name: string, type: string): string =>
    `<Override PartName="/xl/${name}.xml" ContentType="${MEDIA_TYPE}.${type}+xml"/>`;
  const formats = [`#,##${(0).toFixed(moneyDigits)}`, 'yyyy-mm-dd', 'yyyy-mm-dd hh:mm'];
  const font = (weight: string): string =>
    `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;

  return {
    '[Content_Types].xml':
      `<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      `${part('workbook', 'sheet.main')}${part('sheet', 'worksheet')}${part('styles', 'styles')}</Types>`,
    '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relations(['worksheet', 'sheet.xml'], ['styles', 'styles.xml']),
    'xl/workbook.xml':
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}">` +
      '<sheets><sheet name="Sheet1" sheetId="1" r:id="worksheet"/></sheets></workbook>',
    'xl/styles.xml':
      `<styleSheet xmlns="${MAIN}"><numFmts>` +
      formats.map((code, n) => `<numFmt numFmtId="${164 + n}" formatCode="${code}"/>`).join('') +
      `</numFmts><fonts>${font('')}${font('<b/>')}</fonts>` +
      '<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
      '<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>' +
      '<cellXfs><xf numFmtId="0"/><xf numFmtId="0" fontId="1" applyFont="1"/>' +
      formats.map((_, n) => `<xf numFmtId="${164 + n}" applyNumberFormat="1"/>`).join('') +
      '</cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  };
}
