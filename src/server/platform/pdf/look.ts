import type { CustomTableLayout, StyleDictionary } from 'pdfmake/interfaces.js';

export const PDF_COLOURS = {
  accent: '#0f5f5c',
  text: '#1c2526',
  quiet: '#5b6868',
  rule: '#d5dedd',
  tint: '#eef5f4',
  warning: '#9a3412',
} as const;

export const PAGE_MARGIN = 48;
/** What an A4 page leaves between its margins, in points. */
export const CONTENT_WIDTH = 595.28 - 2 * PAGE_MARGIN;

/** Named in a node's `style`. */
export const STYLES: StyleDictionary = {
  title: { fontSize: 20, bold: true, color: PDF_COLOURS.accent, margin: [0, 0, 0, 6] },
  heading: { fontSize: 12, bold: true, color: PDF_COLOURS.accent, margin: [0, 14, 0, 4] },
  label: { fontSize: 8, bold: true, color: PDF_COLOURS.quiet },
  quiet: { fontSize: 9, color: PDF_COLOURS.quiet },
};

/** Named in a table's `layout`. */
export const TABLE_LAYOUTS: Record<string, CustomTableLayout> = {
  ruled: {
    hLineWidth: (line) => (line === 0 ? 0 : 0.6),
    hLineColor: (line, { table }) =>
      line === table.headerRows ? PDF_COLOURS.accent : PDF_COLOURS.rule,
    vLineWidth: () => 0,
    paddingTop: () => 5,
    paddingBottom: () => 4,
    paddingLeft: (column) => (column === 0 ? 0 : 6),
    paddingRight: (column, { table }) => (column === table.body[0]!.length - 1 ? 0 : 6),
  },
};
