import escapeHtml from 'escape-html';
import { dotted } from '../../../../shared/words.ts';
import type { Schema } from '../openapi.ts';

/** An object's fields as HTML, with those of nested objects folded beneath them. */
export function fieldList({ properties = {}, required = [] }: Schema): string {
  const fields = Object.entries(properties).map(([name, field]) => {
    const schema = field as Schema;
    const facts = [
      typeInWords(schema),
      !required.includes(name) && 'optional',
      schema.default !== undefined && `${JSON.stringify(schema.default)} by default`,
      schema.description,
    ];
    const line = `<code>${escapeHtml(name)}</code> <span>${escapeHtml(dotted(...facts))}</span>`;
    const nested = objectsIn(schema).map(fieldList).join('');
    return `<li>${nested ? `<details><summary>${line}</summary>${nested}</details>` : line}</li>`;
  });
  return fields.length > 0 ? `<ul>${fields.join('')}</ul>` : '';
}

function objectsIn(schema: Schema): Schema[] {
  const inner = schema.anyOf ?? schema.oneOf ?? (schema.items ? [schema.items as Schema] : []);
  return schema.properties ? [schema] : inner.flatMap(objectsIn);
}

function typeInWords(schema: Schema): string {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return [...new Set(choices.map(typeInWords))].join(' or ');
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return values.join(' | ');
  if (schema.type === 'array') return `list of ${typeInWords((schema.items ?? {}) as Schema)}`;
  const type = [schema.type ?? 'any'].flat().join(' or ');
  const { format, maxLength, minimum, maximum } = schema;
  if (maxLength) return `${type}, up to ${maxLength} characters`;
  const isBounded = minimum !== undefined && maximum !== undefined && maximum < 2 ** 31 - 1;
  return isBounded ? `${type}, ${minimum} to ${maximum}` : (format ?? type);
}
