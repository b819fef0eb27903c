import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { cleanCell } from '../tables/clean-cell.ts';
import { unreadable } from '../tables/table.ts';

export interface Property {
  line: number;
  /** In capitals, without its group (`item1.`). */
  name: string;
  /** As written: version 2.1 gives bare words, later ones `TYPE=…`. */
  parameters: string;
  value: string;
}

const PROPERTY = /^(?:[\w-]+\.)?([\w-]+)((?:;[^:"]*(?:"[^"]*"[^:"]*){0,20})?):/;
const QUOTED_PRINTABLE = /QUOTED-PRINTABLE/i;

/** The properties of a vCard file, unfolded and decoded. ical.js does not read version 2.1. */
export function* readProperties(text: string): Generator<Property> {
  const lines = text.split('\n');
  for (let at = 0; at < lines.length; at += 1) {
    const line = at + 1;
    const pieces = [lines[at] ?? ''];
    const isQuoted = QUOTED_PRINTABLE.test(pieces[0]?.split(':', 1)[0] ?? '');

    for (let next = lines[line]; next !== undefined; next = lines[(at += 1) + 1]) {
      const last = pieces.at(-1) ?? '';
      if (isQuoted && last.endsWith('=') && !/^END:VCARD/i.test(next)) {
        pieces.splice(-1, 1, last.slice(0, -1), next);
      } else if (/^[ \t]/.test(next)) pieces.push(next.slice(1));
      else break;
    }

    const whole = pieces.join('').replace(/^[\s\uFEFF]+/, '');
    const [head, name, parameters = ''] = PROPERTY.exec(whole) ?? [];
    if (!head || !name) {
      // Version 2.1 may leave a picture's lines unindented. Anything else is somebody's text.
      if (!/^[\w+/=]*$/.test(whole)) yield { line, name: 'NOTE', parameters, value: whole };
      continue;
    }
    const written = whole.slice(head.length);
    const value = isQuoted ? fromQuotedPrintable(written, parameters, line) : written;
    yield { line, name: name.toUpperCase(), parameters, value };
  }
}

function fromQuotedPrintable(written: string, parameters: string, line: number): string {
  const charset = /CHARSET="?([\w-]+)/i.exec(parameters)?.[1] ?? 'utf-8';
  if (!normalizeEncoding(charset)) {
    throw unreadable(`Line ${line} is in an unknown character set, ${charset}.`);
  }
  const latin1 = written
    .replace(/=$/, '')
    .replace(/=([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return legacyHookDecode(Buffer.from(latin1, 'latin1'), charset);
}

/** The parts of a structured value, such as a name or an address. */
export function componentsOf(value: string): string[] {
  const components = [''];
  for (const [piece] of value.matchAll(/\\.|;|[^\\;]+|\\/gs)) {
    if (piece === ';') components.push('');
    else components[components.length - 1] += piece;
  }
  return components.map(textOf);
}

export function textOf(value: string): string {
  return cleanCell(
    value.replace(/\\([n,;:\\])/gi, (_, letter: string) => (/n/i.test(letter) ? '\n' : letter)),
  );
}
