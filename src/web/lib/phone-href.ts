/** A link that dials a number. The (0) of "+44 (0)117…" is not dialled after a country code. */
export function phoneHref(phone: string): string {
  return `tel:${phone.replace(/(\+\d+)\s*\(0\)/, '$1').replace(/[^\d+]/g, '')}`;
}
