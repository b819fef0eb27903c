import type { ClientField } from '../../../../../shared/contract/client-columns.ts';
import { type Calendar, pastDate } from '../read-life-dates.ts';
import { readPlainYesOrNo } from '../read-words.ts';
import { type Cell, type Draft, keepInNote } from '../row-draft.ts';
import type { CONSENT_COLUMNS } from './columns.ts';

/** A yes or no with its date beside it, or only the date on which consent was given. */
export function readConsent(
  draft: Draft,
  cells: (field: ClientField) => Cell[],
  field: (typeof CONSENT_COLUMNS)[number][1],
  calendar: Calendar,
): void {
  const [answer] = cells(field);
  const [dated] = cells(`${field}Date`);
  if (!answer) {
    if (dated) keepInNote(draft, dated, 'No yes or no goes with it');
    return;
  }
  const said = readAgreement(answer.text);
  const dateCell = said === undefined ? answer : dated;
  const { date, error } = dateCell ? pastDate(dateCell, calendar) : {};
  if (said === undefined && !date)
    return keepInNote(draft, answer, 'It is not a yes, a no or a past date');

  draft.details[field] = said === false ? 'no' : 'yes';
  if (date) draft.details[`${field}Date`] = date;
  else if (dateCell) keepInNote(draft, dateCell, `It ${error}`);
}

function readAgreement(text: string): boolean | undefined {
  if (/^(given|granted|agreed|accepted|signed|subscribed|opt(ed)?[- ]?in)$/i.test(text))
    return true;
  if (/^(refused|declined|withdrawn|rejected|unsubscribed|opt(ed)?[- ]?out)$/i.test(text))
    return false;
  return readPlainYesOrNo(text);
}
