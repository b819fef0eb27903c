// Making a formatter costs far more than using one.
const formatters = new Map<string, Intl.NumberFormat>();

function formatterOf(currency: string, locale: string): Intl.NumberFormat {
  const key = `${currency} ${locale}`;
  const formatter =
    formatters.get(key) ?? new Intl.NumberFormat(locale, { style: 'currency', currency });
  formatters.set(key, formatter);
  return formatter;
}

/** Decimal places of a currency's minor unit: 2 for euro, 0 for yen, 3 for Kuwaiti dinar. */
export function currencyDigits(currency: string): number {
  return formatterOf(currency, 'en').resolvedOptions().maximumFractionDigits ?? 2;
}

export function formatMoney(amount: number, currency: string, locale: string): string {
  return formatterOf(currency, locale).format(amount / 10 ** currencyDigits(currency));
}

/** An amount as it is typed into a field: no symbol and no grouping. */
export function formatAmount(amount: number, currency: string, locale: string): string {
  const digits = currencyDigits(currency);
  return (amount / 10 ** digits).toLocaleString(locale, {
    minimumFractionDigits: digits,
    useGrouping: false,
    numberingSystem: 'latn',
  });
}

/**
 * Reads a typed amount into minor units, or null if it is not one. Either decimal mark is taken,
 * because keypads differ; the locale's grouping mark counts as such only before groups of three.
 */
export function parseAmount(typed: string, currency: string, locale: string): number | null {
  const parts = new Intl.NumberFormat(locale, { numberingSystem: 'latn' }).formatToParts(1.5);
  const groupMark = parts.some((part) => part.value === ',') ? '.' : ',';
  const grouped = new RegExp(`^[1-9]\\d{0,2}(\\${groupMark}\\d{3})+([^\\d${groupMark}]\\d*)?$`);
  const compact = typed.replace(/[\s'’]/g, '');
  const plain = grouped.test(compact) ? compact.replaceAll(groupMark, '') : compact;

  const [, whole = '', fraction = ''] = /^(\d{0,12})(?:[.,](\d*))?$/.exec(plain) ?? [];
  const digits = currencyDigits(currency);
  if (whole + fraction === '' || /[1-9]/.test(fraction.slice(digits))) return null;
  return Number(whole + fraction.slice(0, digits).padEnd(digits, '0'));
}
