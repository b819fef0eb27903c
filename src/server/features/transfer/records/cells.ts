import { Money } from '../../../../shared/contract/fields.ts';
import type { DateOrder, DecimalMark } from '../../../../shared/contract/import-options.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { readPlainYesOrNo } from '../clients/read-words.ts';
import type { AmountReader } from '../tables/amounts.ts';
import { asWholeNumber } from '../tables/clean-cell.ts';
import { readDate } from '../tables/dates.ts';
import type { Column } from '../tables/match-columns.ts';
import { excerpt, type Row } from '../tables/table.ts';
import { readMinutes } from '../tables/times.ts';
import { RowFault } from './record-row.ts';
import type { Surroundings } from './surroundings.ts';

/** How one table is read. */
export interface Layout<Field extends string> extends Surroundings {
  /** For each field, the best first. */
  columns: Map<Field, Column<Field>[]>;
  dateOrders: Map<string, DateOrder | undefined>;
  decimalMark: DecimalMark | undefined;
  readAmount: AmountReader;
  /** Some time in the file is past 12:59, so 2:30 is at night. */
  has24HourClock: boolean;
}

export interface Cell {
  text: string;
  column: string;
  index: number;
  /** A workbook holds it as a number. */
  isNumber: boolean;
}

/** What people and programs put where there is nothing. */
const NOTHING = /^([-–—]+|n\/a|#n\/a|null|nan)$/i;

export function faultIn({ column, text }: Cell, why: string): RowFault {
  return new RowFault(`${column} “${excerpt(text)}” ${why}.`);
}

/** One row, read by field. An empty cell is undefined; one that cannot be read skips the row. */
export class Cells<Field extends string> {
  /** Doubts with which the row is imported all the same. */
  readonly problems: string[] = [];
  readonly layout: Layout<Field>;
  readonly #row: Row;

  constructor(row: Row, layout: Layout<Field>) {
    this.#row = row;
    this.layout = layout;
  }

  all(field: Field): Cell[] {
    const { cells, numbers } = this.#row;
    return (this.layout.columns.get(field) ?? []).flatMap(({ index, name }) => {
      const text = cells[index];
      if (!text || NOTHING.test(text)) return [];
      return { text, column: name, index, isNumber: numbers?.includes(index) ?? false };
    });
  }

  first(field: Field): Cell | undefined {
    return this.all(field)[0];
  }

  /** For `??`, after a field that the row cannot do without. */
  missing(field: Field, inWords: string): never {
    const column = this.layout.columns.get(field)?.[0]?.name;
    throw new RowFault(`The row has no ${inWords}${column ? ` under “${column}”` : ''}.`);
  }

  text(field: Field, most: number): string | undefined {
    const cell = this.first(field);
    if (cell && cell.text.length > most) throw faultIn(cell, `is longer than ${most} characters`);
    return cell?.text;
  }

  /** A spreadsheet turns a long id into 1.23457E+18, which no longer tells two apart. */
  ids(field: Field): string[] {
    return this.all(field).map((cell) => {
      if (!/^\d([.,]\d+)?E\+\d+$/i.test(cell.text)) return asWholeNumber(cell.text);
      throw faultIn(cell, 'has lost digits in a spreadsheet. Export it again, as text');
    });
  }

  date(field: Field, latest = this.layout.settings.latest): string | undefined {
    const cell = this.first(field);
    return cell && this.dateIn(cell, cell.text, latest);
  }

  dateIn(cell: Cell, text: string, latest = this.layout.settings.latest): string {
    const date = readDate(text, latest, this.layout.dateOrders.get(cell.column));
    if (!date || date < '1900-01-02' || date >= '2200') throw faultIn(cell, 'is not a real date');
    return date;
  }

  pastDate(field: Field): string | undefined {
    const date = this.date(field);
    if (date && date > this.layout.settings.today)
      throw faultIn(this.first(field)!, 'is in the future');
    return date;
  }

  signedAmount(field: Field): number | undefined {
    const cell = this.first(field);
    if (!cell) return undefined;
    const amount = this.layout.readAmount(cell.text, cell.isNumber ? '.' : this.layout.decimalMark);
    if (typeof amount === 'string') throw faultIn(cell, amount);
    if (Math.abs(amount) > Money.maxValue!) throw faultIn(cell, 'is too large');
    return amount;
  }

  amount(field: Field): number | undefined {
    const amount = this.signedAmount(field);
    if (amount && amount < 0) throw faultIn(this.first(field)!, 'is below zero');
    return amount;
  }

  count(field: Field, most: number): number | undefined {
    const cell = this.first(field);
    if (!cell) return undefined;
    const count = Number(/^(\d+)([.,]00?)?$/.exec(cell.text)?.[1]);
    if (count <= most) return count;
    throw faultIn(cell, `is not a whole number from 0 to ${most}`);
  }

  minutes(field: Field, most: number = LIMITS.appointmentMinutes): number | undefined {
    const cell = this.first(field);
    if (!cell) return undefined;
    const minutes = readMinutes(cell.text);
    if (minutes === undefined || minutes > most)
      throw faultIn(cell, `is not a number of minutes up to ${most}`);
    if (/^[1-4]([.,]0+)?$/.test(cell.text))
      throw faultIn(cell, 'could be hours or minutes. Write its unit, as in “1 h”');
    return minutes;
  }

  /** A yes or no, or the date on which it became so. */
  flag(field: Field): boolean {
    const cell = this.first(field);
    if (!cell) return false;
    const flag = readPlainYesOrNo(cell.text) ?? (/\d\D\d|\d{5}/.test(cell.text) || undefined);
    if (flag === undefined) throw faultIn(cell, 'is not yes or no');
    return flag;
  }
}
