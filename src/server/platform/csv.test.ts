import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvStream, unguardFormula } from './csv.ts';

type Cell = string | number | null;

async function written(...batches: Cell[][]): Promise<string> {
  const columns = [
    { header: 'Value', value: ({ cell }: { cell: Cell }) => cell },
    { header: 'End', value: () => 'x' },
  ];
  const rows = Readable.from(batches.map((cells) => cells.map((cell) => ({ cell }))));
  return (await buffer(csvStream(columns, rows))).toString();
}

test('writes a marked header, then every batch', async () => {
  expect(await written(['Zoë', null], [], ['a, "b"\nc', -5])).toBe(
    '\uFEFFValue,End\r\nZoë,x\r\n,x\r\n"a, ""b""\nc",x\r\n-5,x\r\n',
  );
});

test('keeps a spreadsheet from running text', async () => {
  const file = await written(['=1+1', '@SUM(A1)', '+44 7700', '-2\n+3', 'a;=1+1']);
  expect(file.split('\r\n').slice(1, -1)).toEqual([
    `"'=1+1",x`,
    `"'@SUM(A1)",x`,
    `"'+44 7700",x`,
    `"'-2\n+3",x`,
    `"a;=1+1",x`,
  ]);
});

test('unguarding gives any text back', async () => {
  const awkward = fc.string({ unit: fc.constantFrom("'", '=', '+', '"', ',', 'a', '\n') });
  await fc.assert(
    fc.asyncProperty(awkward, async (text) => {
      const { data } = Papa.parse<string[]>(await written([text]), { newline: '\r\n' });
      expect(unguardFormula(data[1]![0]!)).toBe(text);
    }),
  );
});
