import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import { schemaOf, type Schema } from './openapi.ts';

const schemas = new WeakMap<Endpoint, Schema>();

/**
 * Cuts each list to one item past its limit, so that it is still refused. zod checks every item
 * before it counts them, and a megabyte of bad items costs it seconds and a gigabyte.
 */
export function withShortLists(endpoint: Endpoint, body: object): object {
  if (!schemas.has(endpoint)) schemas.set(endpoint, schemaOf(endpoint.input, 'input'));
  return shorten(body, schemas.get(endpoint)) as object;
}

function shorten(value: unknown, schema: Schema | boolean | undefined): unknown {
  if (typeof value !== 'object' || value === null || typeof schema !== 'object') return value;
  const { anyOf, maxItems = Infinity, items, properties } = schema;
  if (anyOf) {
    const type = Array.isArray(value) ? 'array' : 'object';
    const [only, other] = anyOf.filter((choice) => choice.type === type);
    return other ? value : shorten(value, only);
  }
  if (Array.isArray(value)) {
    const item = Array.isArray(items) ? undefined : items;
    return value.slice(0, maxItems + 1).map((each) => shorten(each, item));
  }
  if (!properties) return value;
  const fields = Object.entries(value).filter(([name]) => Object.hasOwn(properties, name));
  const shortened = fields.map(
    ([name, field]) => [name, shorten(field, properties[name])] as const,
  );
  return { ...value, ...Object.fromEntries(shortened) };
}
