import { LONGEST_OWN_VALUE } from '../../../../../shared/contract/clients.ts';
import { type OwnField, ownValueProblem } from '../../../../../shared/contract/own-fields.ts';
import { readDate } from '../../tables/dates.ts';
import type { Calendar } from '../read-life-dates.ts';
import { readPlainYesOrNo } from '../read-words.ts';
import { type Cell, type Draft, keepInNote, remark } from '../row-draft.ts';

/** Such a date may be an expiry, so a two-digit year can lie this far ahead. */
const YEARS_AHEAD = 20;

export function readOwnValue(
  draft: Draft,
  field: OwnField,
  [cell, ...further]: Cell[],
  layout: Calendar & { isExact: boolean },
): void {
  if (!cell) return;
  const value = spelt(field, cell, layout) ?? cell.text;
  // An export may hold a choice that has been dropped since.
  const isAsStored = layout.isExact && field.kind === 'CHOICE';
  const problem =
    value.length > LONGEST_OWN_VALUE
      ? 'It is too long'
      : !isAsStored && ownValueProblem(field, value);
  if (problem) keepInNote(draft, cell, problem);
  else draft.details[`own:${field.id}`] = value;
  for (const other of further) remark(draft, other);
}

function spelt(
  { kind, choices }: OwnField,
  { text, column }: Cell,
  { today, dateOrders }: Calendar,
): string | undefined {
  switch (kind) {
    case 'TEXT':
      return text;
    case 'NUMBER':
      // A comma before three digits could be either separator, so that is left to be refused.
      return text.replace(/^(-?\d+),(\d\d?|\d{4})$/, '$1.$2');
    case 'DATE':
      return readDate(
        text,
        `${Number(today.slice(0, 4)) + YEARS_AHEAD}-12-31`,
        dateOrders.get(column),
      );
    case 'YES_NO': {
      const answer = readPlainYesOrNo(text);
      return answer === undefined ? undefined : answer ? 'yes' : 'no';
    }
    case 'CHOICE':
      return choices.includes(text)
        ? text
        : choices.find((choice) => choice.toLowerCase() === text.toLowerCase());
  }
}
