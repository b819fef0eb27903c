// What a program that was written for one OpenAPI document would miss in another.

const NO_CONSTRAINT = ['type', 'value', 'description', 'title', 'examples', 'deprecated'];
const NESTED = ['properties', 'required', 'items', 'prefixItems', 'additionalProperties'];

/** A sentence for each change that breaks the promise in docs/releasing.md. */
export function breakingChanges(released, present) {
  const operations = operationsOf(present);
  return [...operationsOf(released)].flatMap(([route, before]) => {
    const after = operations.get(route);
    const changes = after ? ofOperation(before, after) : ['is gone'];
    return [...new Set(changes)].map((change) => `${route} ${change}`);
  });
}

/** The names of a path's parameters are never sent, so they go by their position. */
function operationsOf(document) {
  const { paths, servers } = resolved(document, document);
  const operations = new Map();
  for (const [path, methods] of Object.entries(paths)) {
    const inPath = path.match(/(?<={)\w+/g) ?? [];
    for (const [method, operation] of Object.entries(methods)) {
      const parameters = { type: 'object', properties: {}, required: [] };
      for (const { name, in: place, required, schema } of operation.parameters ?? []) {
        const key = `${place}:${place === 'path' ? inPath.indexOf(name) + 1 : name}`;
        parameters.properties[key] = schema;
        if (required) parameters.required.push(key);
      }
      const route = `${method.toUpperCase()} ${servers[0].url}${path.replace(/{\w+}/g, '{}')}`;
      operations.set(route, { ...operation, parameters });
    }
  }
  return operations;
}

function resolved(value, document) {
  if (Array.isArray(value)) return value.map((each) => resolved(each, document));
  if (typeof value !== 'object' || value === null) return value;
  const { $ref, ...rest } = value;
  const target = $ref
    ?.split('/')
    .slice(1)
    .reduce((part, name) => part[name], document);
  if ($ref && !target) throw new Error(`Nothing is at ${$ref}`);
  const own = Object.entries(rest).map(([name, each]) => [name, resolved(each, document)]);
  return { ...resolved(target, document), ...Object.fromEntries(own) };
}

const differ = (one, other) => JSON.stringify(one) !== JSON.stringify(other);

function ofOperation(before, after) {
  const changes = [
    ...ofSchema(before.parameters, after.parameters, 'parameters', 'input'),
    ...ofContent(before.requestBody, after.requestBody, 'body', 'input'),
    ...Object.entries(before.responses).flatMap(([status, answer]) =>
      ofContent(answer, after.responses[status], `answer ${status}`, 'output'),
    ),
  ];
  if (after.requestBody?.required && !before.requestBody?.required) changes.push('needs a body');
  if (before.operationId !== after.operationId) changes.push('has another operationId');
  if (after.security.length > 0 && differ(before.security, after.security))
    changes.push('needs another token');
  return changes;
}

function ofContent(before, after, where, side) {
  return Object.entries(before?.content ?? {}).flatMap(([mediaType, { schema }]) => {
    const present = after?.content[mediaType];
    if (!present) return [`${where} is no longer ${mediaType}`];
    return ofSchema(schema, present.schema, where, side);
  });
}

/** Each thing that a value may be: one type, and for an enum one of its values. */
function formsOf(schema = true) {
  if (typeof schema === 'boolean') return schema ? [{}] : [];
  const { anyOf, oneOf, enum: listed, const: only, ...rest } = schema;
  const choices = anyOf ?? oneOf;
  if (choices) return choices.flatMap((choice) => formsOf({ ...rest, ...choice }));
  const values = listed ?? [only];
  return [rest.type].flat().flatMap((type) => values.map((value) => ({ ...rest, type, value })));
}

const hasTypeOf = (wide, narrow) =>
  [undefined, narrow.type].includes(wide.type) ||
  (wide.type === 'number' && narrow.type === 'integer');

const named = ({ type = 'anything', value }) => (value === undefined ? type : String(value));

/** An input must take all that it took. An answer must keep all that it had, in a known type. */
function ofSchema(before, after, where, side) {
  const [old, present] = [formsOf(before), formsOf(after)];
  const changes = old.flatMap((form) => {
    const heirs = present.filter((heir) => follows(form, heir, side));
    if (heirs.length > 0) {
      const ofEach = heirs.map((heir) => ofForm(form, heir, where, side));
      return ofEach.toSorted((one, other) => one.length - other.length)[0];
    }
    const isMissed = side === 'input' || form.value !== undefined || form.properties;
    return isMissed ? [`${where} can no longer be ${named(form)}`] : [];
  });
  if (side === 'input') return changes;
  const strange = present.filter((form) => !old.some((known) => hasTypeOf(known, form)));
  return [...changes, ...strange.map(({ type }) => `${where} can now be ${named({ type })}`)];
}

function follows(form, heir, side) {
  const hasValue = heir.value === undefined || heir.value === form.value;
  if (side === 'input') return hasTypeOf(heir, form) && hasValue;
  return hasTypeOf(form, heir) && (hasValue || form.value === undefined);
}

function ofForm(before, after, where, side) {
  const changes = side === 'input' ? narrowedLimits(before, after, where) : [];
  for (const [name, field] of Object.entries(before.properties ?? {})) {
    const heir = after.properties?.[name];
    const path = `${where}.${name}`;
    changes.push(...(heir ? ofSchema(field, heir, path, side) : [`${path} is gone`]));
  }

  const onlyIn = ({ required = [] }, other) =>
    required.filter((name) => !other.required?.includes(name));
  if (side === 'input')
    changes.push(...onlyIn(after, before).map((name) => `${where}.${name} is now required`));
  else
    for (const name of onlyIn(before, after).filter((each) => after.properties?.[each]))
      changes.push(`${where}.${name} may now be missing`);

  for (const key of ['items', 'additionalProperties'].filter(
    (key) => key in before || key in after,
  ))
    changes.push(...ofSchema(before[key], after[key], `${where}[]`, side));
  for (const [index, item] of (before.prefixItems ?? after.prefixItems ?? []).entries()) {
    const old = before.prefixItems ? item : before.items;
    const heir = after.prefixItems?.[index] ?? after.items;
    changes.push(...ofSchema(old, heir, `${where}[${index}]`, side));
  }
  return changes;
}

/** A limit that cannot be ordered, such as a pattern, counts as narrower whenever it differs. */
function narrowedLimits(before, after, where) {
  const narrowed = Object.entries(after).filter(([key, limit]) => {
    if ([...NO_CONSTRAINT, ...NESTED, 'default', 'propertyNames'].includes(key)) return false;
    if (/^(min|exclusiveMin)/.test(key)) return !(limit <= before[key]);
    if (/^(max|exclusiveMax)/.test(key)) return !(limit >= before[key]);
    return differ(before[key], limit);
  });
  const changes = narrowed.map(([key]) => `${where} has a narrower ${key}`);
  if (after.propertyNames)
    changes.push(...ofSchema(before.propertyNames, after.propertyNames, `${where} key`, 'input'));
  if ('default' in before && differ(before.default, after.default))
    changes.push(`${where} has another default`);
  return changes;
}
