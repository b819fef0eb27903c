/** Between the values of one cell, as Google Contacts writes them. */
export const AND = ' ::: ';

const PHONE_COLUMNS: [label: RegExp, column: string][] = [
  [/fax/i, 'Fax'],
  [/pager/i, 'Pager'],
  [/mobil|cell|iphone/i, 'Mobile phone'],
  [/home/i, 'Home phone'],
  [/work/i, 'Work phone'],
  [/main/i, 'Main phone'],
];

/** An address book labels each number. The label picks its column, so a fax is never the phone. */
export function phoneColumn(label: string): string {
  return PHONE_COLUMNS.find(([pattern]) => pattern.test(label))?.[1] ?? 'Unlabelled phone';
}
