// What invoices, receipts and statements have in common.
import type { Content, TableCell } from 'pdfmake/interfaces.js';
import { CONTENT_WIDTH, PDF_COLOURS } from '../../platform/pdf/look.ts';

const COLUMN_GAP = 12;

type Absent = false | null | undefined;
/** A label and its value. One without a value is left out. */
export type Fact = [label: string, value: string | Absent];

const known = (facts: Fact[]): [string, string][] =>
  facts.filter((fact): fact is [string, string] => Boolean(fact[1]));

export function labelled(label: string, text: string | Absent): Content[] {
  if (!text) return [];
  return [{ text: label.toUpperCase(), style: 'label', margin: [0, 10, 0, 2] }, { text }];
}

/** The title, with the addressee on the left and the facts on the right. */
export function opening(title: string, addressee: Content[], facts: Fact[]): Content {
  const rows = known(facts).map(([label, value]): TableCell[] => [
    { text: label, color: PDF_COLOURS.quiet },
    { text: value, alignment: 'right' },
  ]);
  return [
    { text: title, style: 'title', margin: 0 },
    {
      columns: [
        { stack: addressee },
        {
          width: 230,
          margin: [0, 8, 0, 0],
          layout: 'noBorders',
          table: { widths: [88, 134], body: rows },
        },
      ],
      columnGap: 30,
      margin: [0, 0, 0, 22],
    },
  ];
}

export interface Column {
  header: string;
  /** In points. The one column without takes what is left. */
  width?: number;
  isFigure?: boolean;
}

/** Its header repeats on each page, and no row is split. */
export function ruledTable(columns: Column[], rows: Content[][]): Content {
  const aligned = (row: Content[]): TableCell[] =>
    row.map((cell, at) => ({ stack: [cell], alignment: columns[at]!.isFigure ? 'right' : 'left' }));
  const headers = columns.map(({ header }) => ({ text: header.toUpperCase(), style: 'label' }));
  const taken = columns.reduce((sum, { width = 0 }) => sum + width + COLUMN_GAP, -COLUMN_GAP);
  return {
    layout: 'ruled',
    table: {
      headerRows: 1,
      dontBreakRows: true,
      // With '*', one very long word would push the figures off the page.
      widths: columns.map(({ width }) => width ?? CONTENT_WIDTH - taken),
      body: [headers, ...rows].map(aligned),
    },
  };
}

/** On the right, with the last one set off. */
export function sums(facts: Fact[]): Content {
  const rows = known(facts).map(([label, value], at, all): TableCell[] => {
    const look =
      at === all.length - 1 ? { bold: true, fontSize: 12, fillColor: PDF_COLOURS.tint } : {};
    return [
      { text: label, margin: [6, 2, 0, 1], ...look },
      { text: value, alignment: 'right', margin: [0, 2, 0, 1], ...look },
    ];
  });
  return {
    unbreakable: true,
    margin: [CONTENT_WIDTH - 290, 10, 0, 0],
    layout: 'noBorders',
    table: { widths: ['*', 100], body: rows },
  };
}
