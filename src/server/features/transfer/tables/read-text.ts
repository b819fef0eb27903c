import { isUtf8 } from 'node:buffer';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import type { Encoding } from '../../../../shared/contract/import-options.ts';
import { unreadable } from './table.ts';

/* eslint-disable no-control-regex -- signatures are bytes */
const OTHER_FORMATS: [start: RegExp, what: string][] = [
  [/^\xd0\xcf\x11\xe0/, 'an old Excel file (.xls), or a workbook with a password'],
  [/^%PDF-/, 'a PDF'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp)/s, 'a picture or a video'],
  [/^(\x1f\x8b|Rar!\x1a|7z\xbc\xaf)/, 'a compressed archive'],
  [/^\{\\rtf/, 'a word-processor document'],
];
/* eslint-enable no-control-regex */

const OTHER_TEXTS: [start: RegExp, what: string][] = [
  [/^<(\?xml|!doctype|html|table|head|meta)/i, 'a web page or XML'],
  [/^(\[\s*)?\{\s*"/, 'JSON'],
];

/** The file's text, with every line ending in \n. What is not text is refused by its kind. */
export function readText(bytes: Buffer, encoding?: Encoding): string {
  refuseOthers(bytes.toString('latin1', 0, 16), OTHER_FORMATS);
  const text = legacyHookDecode(bytes, encoding ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252'));

  const start = text.slice(0, 2000).trimStart();
  refuseOthers(start, OTHER_TEXTS);
  const controls = start.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0;
  if (controls > Math.max(10, start.length / 20)) {
    throw unreadable(
      'This is not a text file or an Excel workbook. If it is text saved as UTF-16, choose that ' +
        'encoding.',
    );
  }
  return text.replace(/\r\r\n|\r\n?/g, '\n');
}

function refuseOthers(start: string, formats: [RegExp, string][]): void {
  const what = formats.find(([signature]) => signature.test(start))?.[1];
  if (what) throw unreadable(`This is ${what}. Save the list as CSV or as a plain .xlsx workbook.`);
}
