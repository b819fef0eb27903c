// Small files that describe enormous things.
import { constants, crc32, deflateRawSync, deflateSync } from 'node:zlib';

const BLOCK_BYTES = 2 ** 24;
const LAST_BLOCK = deflateRawSync(Buffer.alloc(0));
const openEnded = (content) => deflateRawSync(content, { finishFlush: constants.Z_FULL_FLUSH });
let blanks;

function numbers(...sized) {
  return Buffer.concat(
    sized.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes);
      field.writeUIntLE(value, 0, bytes);
      return field;
    }),
  );
}

/** A file for `zipOf` that unpacks to so many gigabytes of blanks, whatever it `claims`. */
export function swelling(gigabytes, claims = gigabytes * 2 ** 30) {
  blanks ??= openEnded(Buffer.alloc(BLOCK_BYTES, ' '));
  const blocks = Array((gigabytes * 2 ** 30) / BLOCK_BYTES).fill(blanks);
  return { packed: Buffer.concat([...blocks, LAST_BLOCK]), bytes: claims, sum: 0 };
}

/** Written by hand, since a library would have to pack the gigabytes, and would not lie. */
export function zipOf(files) {
  const [bodies, directory] = [[], []];
  let offset = 0;
  for (const [path, file] of Object.entries(files)) {
    const { packed, bytes, sum } =
      typeof file === 'string'
        ? { packed: deflateRawSync(file), bytes: Buffer.byteLength(file), sum: crc32(file) }
        : file;
    const name = Buffer.from(path);
    const facts = numbers(
      ...[
        [2, 20],
        [2, 0],
        [2, 8],
        [4, 0x21_0000],
      ],
      ...[
        [4, sum],
        [4, packed.length],
        [4, bytes],
        [2, name.length],
        [2, 0],
      ],
    );
    bodies.push(Buffer.concat([Buffer.from('PK\x03\x04'), facts, name, packed]));
    const place = numbers([6, 0], [4, 0], [4, offset]);
    directory.push(Buffer.concat([Buffer.from('PK\x01\x02\x14\0'), facts, place, name]));
    offset += bodies.at(-1).length;
  }
  const [list, count] = [Buffer.concat(directory), directory.length];
  const end = numbers([4, 0], [2, count], [2, count], [4, list.length], [4, offset], [2, 0]);
  return Buffer.concat([...bodies, list, Buffer.from('PK\x05\x06'), end]);
}

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

export const workbookOf = (sheet) =>
  zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="a" Type="${RELATIONS}/worksheet" Target="sheet.xml"/></Relationships>`,
    'xl/sheet.xml': sheet,
  });

/** A list of one client, and a cell at a further address. */
export function sheetReaching(column, row) {
  const rows = [
    ['A', 1, 'Name'],
    ['A', 2, 'Ola Quennell'],
    [column, row, 'x'],
  ].map(
    ([c, r, text]) =>
      `<row r="${r}"><c r="${c}${r}" t="inlineStr"><is><t>${text}</t></is></c></row>`,
  );
  return `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`;
}

/** A whole, valid PNG of one bit a pixel. */
export function blackSquare(side) {
  const word = (value) => numbers([4, value]).reverse();
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', Buffer.concat([word(side), word(side), Buffer.from([1, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.alloc(side * (1 + Math.ceil(side / 8))))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
