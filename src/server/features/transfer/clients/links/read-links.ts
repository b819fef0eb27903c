import type * as z from 'zod';
import type { ClientField, LinkField } from '../../../../../shared/contract/client-columns.ts';
import { Tag } from '../../../../../shared/contract/clients.ts';
import { ContactDetails, ContactKind } from '../../../../../shared/contract/contacts.ts';
import { Id } from '../../../../../shared/contract/fields.ts';
import type { OwnField } from '../../../../../shared/contract/own-fields.ts';
import { Relationship } from '../../../../../shared/contract/people.ts';
import { plainWords } from '../../../../../shared/contract/problems.ts';
import { fullName } from '../../../../../shared/names.ts';
import type { Calendar } from '../read-life-dates.ts';
import { readPlainYesOrNo } from '../read-words.ts';
import { type Cell, type Draft, keepInNote, remark } from '../row-draft.ts';
import { CONSENT_COLUMNS, GUARDIANS, ID_COLUMNS, RECEIVABLES } from './columns.ts';
import { readConsent } from './read-consent.ts';
import { readOwnValue } from './read-own-value.ts';

type Cells = (field: ClientField) => Cell[];

const CONTACT = ContactDetails.shape;
/** Answers to "Insurance?" or "Invoice to" that name nobody. */
const NOBODY = /^(self([- ]?(pay(er|ing)?|fund(ed|ing)))?|private|patient|client|uninsured)$/i;

const RELATIONSHIP_WORDS: [RegExp, Relationship][] = [
  [/^(step[- ]?|foster )?(mother|father|mum|mom|dad|parent)$/i, 'PARENT'],
  [/^(son|daughter)$/i, 'CHILD'],
  [/^(wife|husband|spouse)$/i, 'PARTNER'],
  [/^(brother|sister)$/i, 'SIBLING'],
  [/^care ?giver$/i, 'CARER'],
];

/** Tags, contacts, guardians, consents and own fields. What cannot be used goes to the note. */
export function readLinks(
  draft: Draft,
  cells: Cells,
  layout: Calendar & { ownFields: OwnField[]; isExact: boolean },
): void {
  readTags(draft, cells('tags'));
  readContacts(draft, cells, layout.isExact);
  for (const guardian of GUARDIANS) readGuardian(draft, cells, guardian);
  for (const field of ID_COLUMNS) put(draft, field, cells(field), Id);
  for (const [, field] of CONSENT_COLUMNS) readConsent(draft, cells, field, layout);
  for (const field of layout.ownFields)
    readOwnValue(draft, field, cells(`own:${field.id}`), layout);
}

function put(
  draft: Draft,
  field: LinkField,
  [cell, ...further]: Cell[],
  rule: z.ZodType<string | null | undefined>,
): void {
  if (!cell) return;
  const { data, error } = rule.safeParse(cell.text, { error: plainWords });
  if (data) draft.details[field] = data;
  else keepInNote(draft, cell, `${error?.issues[0]?.message}`);
  for (const other of further) remark(draft, other);
}

function readTags(draft: Draft, cells: Cell[]): void {
  const tags: string[] = [];
  for (const cell of cells) {
    for (const text of cell.text.split(/[,;|\n]/).flatMap((part) => part.trim() || [])) {
      if (Tag.safeParse(text).success) tags.push(text);
      else keepInNote(draft, { ...cell, text }, 'It is too long for a tag');
    }
  }
  if (tags.length > 0) draft.details.tags = tags.join();
}

function readContacts(draft: Draft, cells: Cells, isExact: boolean): void {
  const { firstName = null, lastName = null } = draft.details;
  const ownName = fullName({ firstName, lastName }).toLowerCase();

  for (const field of ['doctor', 'insurer', 'billedTo'] as const) {
    const [cell, ...further] = cells(field);
    if (!cell) continue;
    // An address may follow on further lines.
    const [name = '', ...rest] = isExact ? [cell.text] : cell.text.split('\n');
    const isSomebody =
      isExact ||
      !(
        NOBODY.test(name) ||
        name.toLowerCase() === ownName ||
        readPlainYesOrNo(name) !== undefined
      );
    if (isSomebody) put(draft, field, [{ ...cell, text: name }, ...further], CONTACT.name);
    if (!isSomebody || rest.length > 0) remark(draft, cell);
  }
  if (draft.details.doctor)
    put(draft, 'doctorPractice', cells('doctorPractice'), CONTACT.organisation);
  else for (const cell of cells('doctorPractice')) remark(draft, cell);
  const kinds = cells('billedToKind').map((cell) => ({ ...cell, text: cell.text.toUpperCase() }));
  put(draft, 'billedToKind', kinds, ContactKind);
}

function readGuardian(draft: Draft, cells: Cells, guardian: (typeof GUARDIANS)[number]): void {
  const { details } = draft;
  const names = cells(`${guardian}Name`);
  // A whole name may stand beside its halves.
  const name = names
    .reduce((whole, { text }) => (whole.includes(text) ? whole : `${whole} ${text}`), '')
    .trim();
  if (names[0] && readPlainYesOrNo(name) === undefined)
    put(draft, `${guardian}Name`, [{ ...names[0], text: name }], CONTACT.name);
  else for (const cell of names) remark(draft, cell);

  put(draft, `${guardian}Email`, cells(`${guardian}Email`), CONTACT.email);
  put(draft, `${guardian}Phone`, cells(`${guardian}Phone`), CONTACT.phone);
  put(draft, `${guardian}Address`, cells(`${guardian}Address`), CONTACT.address);
  if (details[`${guardian}Email`] ?? details[`${guardian}Phone`] ?? details[`${guardian}Address`])
    details[`${guardian}Name`] ??= 'Parent or guardian';

  const [written] = cells(`${guardian}Relationship`);
  const relationship =
    Relationship.safeParse(written?.text.toUpperCase()).data ??
    RELATIONSHIP_WORDS.find(([words]) => words.test(written?.text ?? ''))?.[1];
  if (written) details[`${guardian}Relationship`] = relationship ?? 'OTHER';
  if (written && !relationship) remark(draft, written);

  const asked =
    cells(`${guardian}Receives`)[0]
      ?.text.toLowerCase()
      .split(/\s*[,;]\s*/) ?? [];
  const receives = RECEIVABLES.flatMap(([, word]) => (asked.includes(word) ? word : []));
  if (receives.length > 0) details[`${guardian}Receives`] = receives.join();
}
