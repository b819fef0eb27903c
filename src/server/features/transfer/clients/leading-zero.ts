import { type CountryCode, parsePhoneNumberFromString } from 'libphonenumber-js';
import { digitsOf } from './read-contacts.ts';
import { type Cell, type Draft, quote } from './row-draft.ts';

/** All that is left of a phone once a spreadsheet has taken it for a number. */
const BARE_NUMBER = /^[1-9]\d{5,14}$/;

/** Puts back the 0 or + that a spreadsheet has dropped, if the clinic's country tells which. */
export function withLeadingZero(
  { problems }: Draft,
  cell: Cell,
  { country, isExact }: { country?: CountryCode; isExact: boolean },
): Cell {
  const digits = cell.text;
  if (!cell.isNumber && !BARE_NUMBER.test(digits)) return cell;
  const whole = wholeNumber(digits, country);
  if (whole === digits) return cell;

  const doubt = cell.isNumber
    ? `${quote(cell)} is a number in the workbook, which cannot start with 0 or +.`
    : `${quote(cell)} seems to have lost a leading 0 or + in a spreadsheet.`;
  // In Kinehub's own export it may be just what the clinic typed.
  const text = isExact && !cell.isNumber ? undefined : whole;
  problems.push(`${doubt} ${text ? `It was read as ${text}.` : 'Check it.'}`);
  return { ...cell, text: text ?? digits };
}

function wholeNumber(digits: string, country?: CountryCode): string | undefined {
  const phone = parsePhoneNumberFromString(digits, country);
  // In Italy the 0 is part of the number, and no prefix that could be left out.
  if (!phone?.isValid() && parsePhoneNumberFromString(`0${digits}`, country)?.isValid())
    return `0${digits}`;
  if (!phone?.isPossible()) return undefined;
  const national = digitsOf(phone.formatNational());
  return national !== digits && phone.number === `+${digits}` ? phone.number : national;
}
