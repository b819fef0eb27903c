// Wraps a caller, so that whatever it writes has our text in every field that takes free text.
import { choicesOf } from './operations.ts';

/** A formula, the end of an attribute, a tag, an entity, separators, and a line like a header's. */
export const TYPED = `=2+3"'><x-typed>$&amp;,;\r\nX-Typed:`;
/** For fields that refuse it: the same on one line, and then only what fits into a title. */
export const AWKWARD_TEXTS = [TYPED, `=2+3"'><x-typed>$&amp; `, '=<x-typed>'];

/** Not free text, though the document cannot tell. The server calls a `url`. */
const KEPT =
  /password|token|totp|code$|^(url|rrule|id|questionId|timeZone|locale|currency|search)$/i;

let written = 0;

function fill(schema, value, path, textFor) {
  const choices = choicesOf(schema);
  const { items } = choices.find(({ type }) => type === 'array') ?? {};
  const { properties } = choices.find(({ type }) => type === 'object') ?? {};
  const isText = choices.some(({ maxLength, format }) => maxLength && !format);
  if (isText && (value === undefined || typeof value === 'string')) return textFor(path) ?? value;
  if (items && value?.length)
    return value.map((item, n) => fill(items, item, `${path}.${n}`, textFor));
  if (items?.maxLength && value === undefined) return textFor(path) && [textFor(path)];
  if (!properties || !value) return value;
  const filled = Object.entries(properties).flatMap(([key, field]) =>
    KEPT.test(key) && key !== 'postcode'
      ? []
      : [[key, fill(field, value[key], path ? `${path}.${key}` : key, textFor)]],
  );
  return { ...value, ...Object.fromEntries(filled) };
}

function operationOf(operations, method, address) {
  const matching = Object.values(operations).filter(
    (each) =>
      each.method === method &&
      new RegExp(`^${each.path.replace(/:\w+/g, '[^/]+')}$`).test(address),
  );
  return matching.find(({ path }) => path === address) ?? matching[0];
}

/**
 * Each field gets the first of `texts` that the server takes, or else stays as it was given.
 * A number follows each text, since some names must be unique.
 */
export function typing(who, operations, texts) {
  async function write(method, address, body = {}) {
    const send = who.try[method.toLowerCase()];
    if (body instanceof FormData) {
      const file = body.get('file');
      body.set('file', file, `${texts[0]}${file.name}`);
      return send(address, body);
    }
    const { schema, path: pattern } = operationOf(operations, method, address);
    const refusals = new Map();
    const number = (written += 1);
    for (;;) {
      const typed = new Set();
      const input = fill(schema, body, '', (path) => {
        const text = texts[refusals.get(path) ?? 0];
        if (!text || pattern.includes(`:${path}`)) return undefined;
        typed.add(path);
        return `${text}${number}`;
      });
      const answer = await send(address, input);
      const named = answer.body.errors?.map(({ path }) => path) ?? [];
      const refused = [...typed].filter((path) =>
        named.some((each) => `${each}.`.startsWith(`${path}.`)),
      );
      if (refused.length === 0) return answer;
      for (const path of refused) refusals.set(path, (refusals.get(path) ?? 0) + 1);
    }
  }

  const typist = Object.create(who, { try: { value: { ...who.try } } });
  for (const method of ['POST', 'PUT', 'PATCH']) {
    typist.try[method.toLowerCase()] = (address, body) => write(method, address, body);
    typist[method.toLowerCase()] = async (address, input) => {
      const { status, body } = await write(method, address, input);
      if (status !== 200) throw new Error(`${method} ${address}: ${status} ${body.message}`);
      return body.data;
    };
  }
  return typist;
}
