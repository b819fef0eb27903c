import type { AuditEntry } from '../../../shared/contract/audit.ts';

/** "registrationNumber" and "NO_SHOW" become "registration number" and "no show". */
function words(code: string): string {
  return code
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
}

function valueInWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueInWords).join(', ');
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'string' ? words(value) : JSON.stringify(value);
}

/** Further ids mean nothing to a reader, so only the export has them. */
export function detailsInWords({ details }: AuditEntry): string {
  return Object.entries(details ?? {})
    .filter(([name, value]) => !/Ids?$|^byOperator$/.test(name) && value !== null)
    .map(([name, value]) => `${words(name)}: ${valueInWords(value)}`)
    .join(' · ');
}
