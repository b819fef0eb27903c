import * as z from 'zod';
import { allows, API_SCOPES, reachOf } from '../../../shared/api-scopes.ts';
import { hasBody, pathFields, type Endpoint } from '../../../shared/contract/endpoint.ts';
import { can, ROLES, type Permission } from '../../../shared/permissions.ts';
import { VERSION } from '../version.ts';

export type Schema = z.core.JSONSchema.BaseSchema;

const ErrorBody = z.object({
  statusCode: z.int(),
  message: z.string(),
  code: z.string(),
  errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
  email: z.string().optional(),
  details: z.unknown().optional(),
});

const FILE = { type: 'string', contentMediaType: 'application/octet-stream' } as const;

export function schemaOf(schema: z.ZodType, io: 'input' | 'output'): Schema {
  const { $schema, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    // A later release may add fields, so answers are not described as closed.
    override: ({ jsonSchema }) => {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return described;
}

export const pathOf = ({ path }: Endpoint): string => `/${path.replace(/:(\w+)/g, '{$1}')}`;
export const groupOf = ({ path }: Endpoint): string => path.split('/')[0]!;

export function openApiDocument(endpoints: Endpoint[]): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of endpoints) {
    const path = pathOf(endpoint);
    (paths[path] ??= {})[endpoint.method.toLowerCase()] = operation(endpoint);
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Kinehub', version: VERSION },
    servers: [{ url: '/v1' }],
    paths,
    components: {
      securitySchemes: { accessToken: { type: 'http', scheme: 'bearer' } },
      schemas: { Error: schemaOf(ErrorBody, 'output') },
    },
  };
}

function operation(endpoint: Endpoint): object {
  const { permission, summary, download, output } = endpoint;
  const answer = z.object({ message: z.string().optional(), data: output });
  const json = (schema: Schema): object => ({ 'application/json': { schema } });

  return {
    summary,
    tags: [groupOf(endpoint)],
    ...(permission !== 'public' && {
      description: whoMayCall(endpoint),
      security: [{ accessToken: [] }],
    }),
    ...request(endpoint),
    responses: {
      200: {
        description: 'Done',
        content: download ? { [download]: {} } : json(schemaOf(answer, 'output')),
      },
      default: { description: 'Refused', content: json({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

function rolesWith(permission: Permission): string {
  return ROLES.filter((role) => can({ role, approvalStatus: 'APPROVED' }, permission)).join(', ');
}

export function whoMayCall(endpoint: Endpoint): string {
  const { permission, alsoNeeds = [] } = endpoint;
  if (permission === 'public') return 'For anyone.';
  if (permission === 'portal') return 'For a portal login.';
  const roles = `For ${rolesWith(permission)}.`;
  if (allows(reachOf([]), endpoint)) return `${roles} Any API token will do.`;
  const scopes = [permission, ...alsoNeeds].map((needed) =>
    API_SCOPES.find((scope) =>
      allows(reachOf([scope]), { ...endpoint, permission: needed, alsoNeeds: [] }),
    ),
  );
  if (scopes.includes(undefined)) return `${roles} Not for API tokens.`;
  return `${roles} An API token needs ${[...new Set(scopes)].join(', ')}.`;
}

function request(endpoint: Endpoint): object {
  const { properties = {}, required = [] } = schemaOf(endpoint.input, 'input');
  const inPath = pathFields(endpoint.path);
  const isInBody = (name: string): boolean => hasBody(endpoint) && !inPath.includes(name);
  const fields = Object.entries(properties);

  const parameters = fields
    .filter(([name]) => !isInBody(name))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: required.includes(name),
      explode: false,
      schema,
    }));
  if (!hasBody(endpoint)) return { parameters };

  const file = endpoint.upload ? { file: FILE } : {};
  const schema = {
    type: 'object',
    properties: { ...file, ...Object.fromEntries(fields.filter(([name]) => isInBody(name))) },
    required: [...Object.keys(file), ...required.filter(isInBody)],
  };
  const mediaType = endpoint.upload ? 'multipart/form-data' : 'application/json';
  return { parameters, requestBody: { content: { [mediaType]: { schema } } } };
}
