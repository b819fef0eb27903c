import { Percent } from '../../../../../shared/contract/fields.ts';
import type { FieldOf } from '../../../../../shared/import-kinds.ts';
import { LIMITS } from '../../../../../shared/limits.ts';
import type { ImportedService } from '../../../services/index.ts';
import { plain } from '../../compare.ts';
import { type Cells, faultIn } from '../../records/cells.ts';
import type { Content } from '../../records/record-row.ts';
import type { RowKind } from '../../records/row-kind.ts';

type Field = FieldOf<'services'>;
export type ServiceContent = Content & Omit<ImportedService, 'id' | 'importId'>;

export const serviceRows: RowKind<Field, ServiceContent> = {
  names: {
    name: 'service, appointment type, treatment, item, title, type',
    duration:
      'duration (min.), duration in minutes, duration minutes, duration mins, minutes, mins, length, length (min)',
    price: 'cost, fee, amount, rate, charge',
    taxRate: 'tax %, vat rate, gst rate, tax, vat, gst',
    category: 'group, discipline, income category',
    description: 'details, notes',
    capacity: 'max attendees, maximum attendees, places, class size',
    bufferBefore: 'time before, setup time',
    bufferAfter: 'time after, clean up time, buffer',
    archived: 'archived at, inactive',
    oldId: 'id, guid',
  },
  filler: /^(service|treatment|appointmenttype|item)/,
  needs: [
    { what: 'the service’s name', fields: ['name'] },
    { what: 'the duration', fields: ['duration'] },
  ],
  dates: [],
  amounts: ['price'],

  read(cells) {
    const name = cells.text('name', 200) ?? cells.missing('name', 'name');
    const price = cells.amount('price');
    if (price === undefined) cells.problems.push('The row has no price, so the service is free.');
    const content = {
      name,
      durationMinutes: cells.minutes('duration') || cells.missing('duration', 'duration'),
      price: price ?? 0,
      taxRate: readTaxRate(cells),
      category: cells.text('category', 100),
      description: cells.text('description', 2000),
      capacity: cells.count('capacity', LIMITS.classCapacity) || undefined,
      bufferBeforeMinutes: cells.minutes('bufferBefore', LIMITS.bufferMinutes),
      bufferAfterMinutes: cells.minutes('bufferAfter', LIMITS.bufferMinutes),
      archived: cells.flag('archived'),
    };
    return { identity: [plain(name) || name], content };
  },

  describe: ({ name, durationMinutes, price, taxRate, category }, format) => ({
    Name: name,
    Duration: `${durationMinutes} min`,
    Price: format.money(price),
    Tax: taxRate === undefined ? undefined : `${format.number(taxRate)}%`,
    Category: category,
  }),
};

function readTaxRate(cells: Cells<Field>): number | undefined {
  const cell = cells.first('taxRate');
  if (!cell) return undefined;
  if (/^(exempt|none|no tax|(gst|vat)[ -]free)$/i.test(cell.text)) return 0;
  const [, number, sign] = /^(\d+(?:[.,]\d+)?)\s*(%?)$/.exec(cell.text) ?? [];
  const written = Number(number?.replace(',', '.'));
  // A workbook holds 20% as 0.2.
  const isFraction = !sign && written > 0 && written < 1;
  const rate = isFraction ? Number((written * 100).toFixed(4)) : written;
  if (!Percent.safeParse(rate).success) throw faultIn(cell, 'is not a percentage');
  if (isFraction && !cell.isNumber)
    cells.problems.push(`${cell.column} “${cell.text}” was read as ${rate}%.`);
  return rate;
}
