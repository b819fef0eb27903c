import type { Format } from '../../../../shared/format.ts';
import type { Cells } from './cells.ts';
import type { KnownClient } from './client-index.ts';
import type { Content } from './record-row.ts';
import type { Surroundings } from './surroundings.ts';

/** What one row says. */
export interface Reading<Said extends Content> {
  client?: KnownClient;
  /** What tells it from other records, where the row has no old id. */
  identity: unknown[];
  content: Said | null;
}

/** How the rows of one kind are read. It touches nothing but the file. */
export interface RowKind<Field extends string, Said extends Content> {
  /** For each field, what others call its column, best first. Its own name need not be listed. */
  names: Record<Field, string>;
  /** What a column's name may start with that adds nothing. */
  filler: RegExp;
  /** The fields that take every column that matches. */
  manyColumns?: Field[];
  /** Some column must go to one field of each. */
  needs: { what: string; fields: Field[] }[];
  dates: Field[];
  amounts: Field[];
  /** Two rows that are alike are two records. */
  hasTwins?: boolean;
  read(cells: Cells<Field>): Reading<Said>;
  /** For the preview, by title. */
  describe(content: Said, format: Format, around: Surroundings): Record<string, string | undefined>;
}
