/** The served OpenAPI document's operations by "METHOD path", each with one schema for all its fields. */
export async function readOperations(site) {
  const document = await (await fetch(`${site.url}/v1/openapi.json`)).json();
  const operations = Object.entries(document.paths).flatMap(([template, methods]) =>
    Object.entries(methods).map(([verb, operation]) => {
      const parameters = operation.parameters?.filter((each) => each.in !== 'header') ?? [];
      const [method, path] = [verb.toUpperCase(), template.slice(1).replace(/\{(\w+)\}/g, ':$1')];
      const [mediaType, body] = Object.entries(operation.requestBody?.content ?? {})[0] ?? [];
      const { properties: { file, ...inBody } = {}, required = [] } = body?.schema ?? {};
      const schema = {
        type: 'object',
        properties: {
          ...Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
          ...inBody,
        },
        required: [
          ...parameters.flatMap(({ name, required }) => (required ? name : [])),
          ...required.filter((name) => name !== 'file'),
        ],
      };
      return [`${method} ${path}`, { method, path, mediaType, schema }];
    }),
  );
  return Object.fromEntries(operations);
}

export const choicesOf = (schema) => (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];

/** Every field, nested ones too, as the steps that lead to it: `{ key, schema }` each. */
export function fieldsOf(schema, steps = []) {
  const children = choicesOf(schema).flatMap(({ properties = {}, prefixItems, items }) =>
    Object.entries(prefixItems ?? (items ? [items] : properties)),
  );
  return children.flatMap(([key, child]) => {
    const field = [...steps, { key, schema: child }];
    return [field, ...fieldsOf(child, field)];
  });
}

export const nameOf = (field) => field.map(({ key }) => key).join('.');
