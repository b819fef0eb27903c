import type { Reference } from '@medplum/fhirtypes';

/** A resource as it is written here, where any part may be empty. */
export type Draft<Value> = Value extends (infer Item)[]
  ? (Draft<Item> | null)[]
  : Value extends object
    ? { [Key in keyof Value]: Draft<Value[Key]> | null }
    : Value;

export const LOINC = 'http://loinc.org';

export const urnOf = (id: string): string => `urn:uuid:${id}`;

export function referTo(id: string | null): Pick<Reference, 'reference'> | null {
  return id ? { reference: urnOf(id) } : null;
}

/** FHIR allows no null, and no empty text, list or object. */
export function withoutEmpties(value: unknown): unknown {
  if (typeof value === 'string') return value.trim() ? value : undefined;
  if (value === null) return undefined;
  if (typeof value !== 'object') return value;
  const parts = Object.entries(value)
    .map(([name, part]) => [name, withoutEmpties(part)] as const)
    .filter(([, part]) => part !== undefined);
  if (parts.length === 0) return undefined;
  return Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}
