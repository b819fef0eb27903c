import { badInput } from '../../../../shared/errors.ts';
import { excerpt, type HeaderScore, type Table } from './table.ts';

/** What other programs and people call the columns of one kind of import. */
export interface Vocabulary<Field extends string> {
  /** For each field, the names that mean it, best first, separated by commas. */
  names: Record<Field, string>;
  /** The fields that take every column that matches; the others take the best one. */
  manyColumns: Field[];
}

export interface Column<Field extends string> {
  index: number;
  name: string;
  field: Field | null;
  /** Among the columns of one field, the lowest comes first. */
  rank: number;
  /** None for a column that is empty. */
  examples: string[];
}

export interface ColumnMatcher<Field extends string> {
  score: HeaderScore;
  /** `mapping` sends columns, by name, to a field or nowhere. The others go by the vocabulary. */
  match: (table: Table, mapping?: Record<string, Field | null>) => Column<Field>[];
}

const EXAMPLES = 3;
const CHOSEN_BY_USER = -1;

/** The same for `FIRST NAME`, `first_name` and `First-Name*`. */
export function columnKey(name: string): string {
  return name
    .slice(0, 100)
    .toLowerCase()
    .replaceAll('#', 'number')
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

export function columnMatcher<Field extends string>(
  { names, manyColumns }: Vocabulary<Field>,
  /** Words that a column's name may start with and that add nothing, such as "patient". */
  filler: RegExp,
): ColumnMatcher<Field> {
  const meanings = new Map<string, { field: Field; rank: number }>();
  for (const field of Object.keys(names) as Field[]) {
    for (const [rank, name] of names[field].split(',').entries()) {
      meanings.set(columnKey(name), { field, rank });
    }
  }

  function meaningOf(name: string): { field: Field; rank: number } | undefined {
    // A remark in brackets is dropped only if it is a format, a count or "optional": "Name
    // (doctor)" is somebody else's.
    const plain = name.slice(0, 100).replace(/\((\d+|[dmyjt\W]+|optional|required)\)$/i, '');
    const key = columnKey(plain);
    return meanings.get(key) ?? meanings.get(key.replace(filler, ''));
  }

  return {
    score: (cells) => new Set(cells.flatMap((cell) => meaningOf(cell)?.field ?? [])).size,

    match(table, mapping = {}) {
      const chosen = new Map(Object.entries(mapping));
      assertColumnsExist(table, [...chosen.keys()]);
      const columns = table.columns.map((name, index): Column<Field> => {
        const meaning = chosen.has(name)
          ? { field: chosen.get(name) ?? null, rank: CHOSEN_BY_USER }
          : (meaningOf(name) ?? { field: null, rank: 0 });
        return { index, name, ...meaning, examples: examplesOf(table, index) };
      });

      const taken = new Set<Field>();
      for (const column of columns.toSorted((a, b) => a.rank - b.rank)) {
        const { field, rank, examples } = column;
        if (!field || manyColumns.includes(field)) continue;
        if (taken.has(field) && rank !== CHOSEN_BY_USER) column.field = null;
        if (examples.length > 0) taken.add(field);
      }
      return columns;
    },
  };
}

/** For each field, its columns, the best first. */
export function columnsByField<Field extends string>(
  columns: Column<Field>[],
): Map<Field, Column<Field>[]> {
  const byField = new Map<Field, Column<Field>[]>();
  for (const column of columns.toSorted((a, b) => a.rank - b.rank)) {
    if (!column.field) continue;
    byField.set(column.field, [...(byField.get(column.field) ?? []), column]);
  }
  return byField;
}

function assertColumnsExist({ columns }: Table, names: string[]): void {
  const missing = names.find((name) => !columns.includes(name));
  if (missing === undefined) return;
  throw badInput('mapping', `The mapping names “${missing}”, but the file has no such column.`);
}

function examplesOf({ rows }: Table, index: number): string[] {
  const examples = new Set<string>();
  for (const { cells } of rows) {
    if (cells[index]) examples.add(cells[index]);
    if (examples.size === EXAMPLES) break;
  }
  return [...examples].map((example) => excerpt(example));
}
