const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH = `(${MONTHS.join('|')})[a-z]*`;
const DAY = '(\\d{1,2})(?:st|nd|rd|th)?';
const YEAR = '(\\d{4}|\\d{2})';

/** Each spelling, with the orders in which its three parts can be meant. */
const SPELLINGS: [RegExp, string[]][] = [
  [/\b(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})\b/, ['ymd']],
  [new RegExp(`\\b${DAY}[-/.]${DAY}[-/.]${YEAR}\\b`), ['dmy', 'mdy']],
  [new RegExp(`\\b${DAY}[ -]${MONTH}[ ,-]+${YEAR}\\b`, 'i'), ['dmy']],
  [new RegExp(`\\b${MONTH} ${DAY}[ ,]+${YEAR}\\b`, 'i'), ['mdy']],
];

/** Takes a date out of search text: every YYYY-MM-DD that it may mean, and the text around it. */
export function takeTypedDate(typed: string): { dates: string[]; rest: string } {
  for (const [spelling, orders] of SPELLINGS) {
    const [whole, ...parts] = spelling.exec(typed) ?? [];
    if (!whole) continue;
    const dates = orders.flatMap((order) => {
      const [year = '', month = '', day = ''] = [...'ymd'].map(
        (part) => parts[order.indexOf(part)],
      );
      const monthNumber = MONTHS.indexOf(month.toLowerCase()) + 1 || month;
      const years = year.length === 2 ? [`19${year}`, `20${year}`] : [year];
      return years.map(
        (full) => `${full}-${String(monthNumber).padStart(2, '0')}-${day.padStart(2, '0')}`,
      );
    });
    return { dates, rest: typed.replace(whole, ' ') };
  }
  return { dates: [], rest: typed };
}
