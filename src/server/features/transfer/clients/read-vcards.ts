import type { FileTable } from '../tables/read-table.ts';
import { assertColumnCount, assertRowCount, type Row, unreadable } from '../tables/table.ts';
import { AND, phoneColumn } from './address-book.ts';
import { componentsOf, type Property, readProperties, textOf } from './vcard-properties.ts';

type Value = [column: string, value: string];

const NAME_COLUMNS = ['Last name', 'First name', 'Middle name', 'Title', 'Suffix'];
const ADDRESS_COLUMNS = [
  'PO box',
  'Address line 2',
  'Address line 1',
  'City',
  'Region',
  'Postcode',
  'Country',
];
const COLUMNS: Record<string, string> = {
  FN: 'Full name',
  NICKNAME: 'Nickname',
  BDAY: 'Birthday',
  DEATHDATE: 'Date of death',
  GENDER: 'Gender',
  'X-GENDER': 'Gender',
  PRONOUNS: 'Pronouns',
  EMAIL: 'E-mail',
  TITLE: 'Job title',
  NOTE: 'Note',
  URL: 'Web address',
  CATEGORIES: 'Categories',
};
/** A card may give these in several forms or languages. The first is taken. */
const ONE_VALUE = new Set(['Full name', 'Birthday', 'Date of death', 'Gender', ...NAME_COLUMNS]);
const ABOUT_THE_FILE = /^(VERSION|PRODID|REV|X-AB(LABEL|ADR|UID))$/;
const MEDIA = /^(PHOTO|LOGO|SOUND|KEY)$/;

/** vCard 2.1, 3.0 and 4.0 as a table with a row for each card. Undefined for other text. */
export function readVcards(text: string): FileTable | undefined {
  if (/^\s*BEGIN:VCALENDAR/i.test(text)) throw unreadable('This is a calendar, not a client list.');
  if (!/^[ \t]*BEGIN:VCARD[ \t]*$/im.test(text.slice(0, 500))) return undefined;

  const indexes = new Map<string, number>();
  const rows: Row[] = [];
  for (const { line, properties } of cardsOf(text)) {
    const cells: string[] = [];
    for (const [column, value] of valuesOf(properties)) {
      if (!value) continue;
      const index = indexes.get(column) ?? indexes.size;
      assertColumnCount(indexes.set(column, index).size);
      if (!cells[index]) cells[index] = value;
      else if (!ONE_VALUE.has(column)) cells[index] += separatorIn(column) + value;
    }
    assertRowCount(rows.push({ line, cells }));
  }
  const columns = [...indexes.keys()];
  return { columns, rows, headerRow: 0, linesAbove: [], format: 'vcard', sheets: [], sheet: null };
}

function separatorIn(column: string): string {
  if (column === 'Note') return '\n';
  return /phone|mail/.test(column) ? AND : ', ';
}

function* cardsOf(text: string): Generator<{ line: number; properties: Property[] }> {
  let card: { line: number; properties: Property[] } | undefined;
  for (const property of readProperties(text)) {
    if (card && property.name === 'BEGIN') break;
    if (property.name === 'BEGIN') card = { line: property.line, properties: [] };
    else if (property.name !== 'END') card?.properties.push(property);
    else if (card) {
      yield card;
      card = undefined;
    }
  }
  if (card) throw unreadable(`The card on line ${card.line} has no END:VCARD. Export it again.`);
}

function valuesOf(properties: Property[]): Value[] {
  const isPreferred = ({ parameters }: Property): number => Number(/pref/i.test(parameters));
  const sorted = properties.toSorted((a, b) => isPreferred(b) - isPreferred(a));
  const hasNameInParts = sorted.some(({ name, value }) => name === 'N' && /^;?[^;]/.test(value));
  const addresses = sorted.filter(({ name }) => name === 'ADR');
  const address = addresses.find(({ parameters }) => /home/i.test(parameters)) ?? addresses[0];

  return sorted.flatMap((property): Value[] => {
    const { name, parameters, value } = property;
    if (ABOUT_THE_FILE.test(name) || (name === 'FN' && hasNameInParts)) return [];
    // Neither kept nor, where it is a link, fetched.
    if (MEDIA.test(name)) return [[name, '(not read)']];
    if (name === 'N') return spread(NAME_COLUMNS, value);
    if (property === address) return spread(ADDRESS_COLUMNS, value);
    if (name === 'ADR') return [['Other addresses', listOf(value)]];
    if (name === 'TEL') return [[phoneColumn(parameters), textOf(value).replace(/^tel:/i, '')]];
    if (name === 'ORG') return [['Organisation', listOf(value)]];
    if (name === 'GENDER') return spread(['Gender', 'Gender identity'], value);
    // Apple's way to write a birthday whose year is unknown.
    if (name === 'BDAY') return [['Birthday', textOf(value).replace(/^1604-?/, '--')]];
    return [[COLUMNS[name] ?? (name.startsWith('X-') ? 'X- extensions' : name), textOf(value)]];
  });
}

function spread(columns: string[], value: string): Value[] {
  const components = componentsOf(value);
  return columns.map((column, index) => [column, components[index] ?? '']);
}

function listOf(value: string): string {
  return componentsOf(value).filter(Boolean).join(', ');
}
