import * as z from 'zod';
import { allows, API_SCOPES, reachOf } from '../../../shared/api-scopes.ts';
import { hasBody, pathFields, type Endpoint } from '../../../shared/contract/endpoint.ts';
import { can, ROLES, type Permission } from '../../../shared/permissions.ts';
import { VERSION } from '../version.ts';

export type Schema = z.core.JSONSchema.BaseSchema;

const ErrorBody = z.object({
  statusCode: z.int(),
  message: z.string().describe('For people. Its words may change.'),
  code: z.string().describe('For programs, such as STALE_VERSION'),
  errors: z
    .array(z.object({ path: z.string(), message: z.string() }))
    .optional()
    .describe('The fields at fault'),
  email: z.string().optional().describe('The address that a login must first verify or reset'),
  details: z.unknown().optional().describe('What a program needs to act, such as the clashes'),
});

const ABOUT = `A later release may add routes, optional inputs, and fields or enum values in answers.
Not described here: the WebSockets, resumable video uploads (tus), and links under /v1/stored.`;

const json = (schema: Schema): object => ({ 'application/json': { schema } });
const refusal = (description: string): object => ({
  description,
  content: json({ $ref: '#/components/schemas/Error' }),
});

const REFUSALS = {
  BadInput: refusal('Bad input'),
  NotSignedIn: refusal('Not signed in'),
  Forbidden: refusal('Not for this role or this token'),
  NotFound: refusal('Unknown, or another clinic’s'),
  Conflict: refusal('A conflict, such as a clash or a stale version'),
  TooLarge: refusal('Too large'),
  TooFast: {
    ...refusal('Too fast'),
    headers: { 'Retry-After': { description: 'Seconds to wait', schema: { type: 'integer' } } },
  },
  Refused: refusal('Another refusal, or a failure of the server'),
};

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  description: 'A request that is sent again with the same key is done once',
  schema: { type: 'string', maxLength: 255 },
};

const FILE = { type: 'string', contentMediaType: 'application/octet-stream' } as const;

export function schemaOf(schema: z.ZodType, io: 'input' | 'output'): Schema {
  const { $schema, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    // A later release may add fields, so answers are not described as closed.
    override: ({ jsonSchema }) => {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
      // These say nothing that the format or the type does not.
      if (jsonSchema.format) delete jsonSchema.pattern;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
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
  const bearer = { type: 'http', scheme: 'bearer' };
  return {
    openapi: '3.1.0',
    info: {
      title: 'Kinehub',
      version: VERSION,
      description: ABOUT,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/v1' }],
    tags: [...new Set(endpoints.map(groupOf))].sort().map((name) => ({ name })),
    paths,
    components: {
      securitySchemes: {
        accessToken: { ...bearer, description: 'A team member’s access token, or an API token' },
        portalToken: { ...bearer, description: 'A client’s access token' },
      },
      responses: REFUSALS,
      schemas: { Error: schemaOf(ErrorBody, 'output') },
    },
  };
}

function operation(endpoint: Endpoint): object {
  const { permission, summary, download, output } = endpoint;
  const answer = z.object({ message: z.string().optional(), data: output });
  const token = permission === 'portal' ? 'portalToken' : 'accessToken';

  return {
    operationId: operationId(endpoint),
    summary,
    description: whoMayCall(endpoint),
    tags: [groupOf(endpoint)],
    security: permission === 'public' ? [] : [{ [token]: [] }],
    ...request(endpoint),
    responses: {
      200: {
        description: 'Done',
        content: download ? { [download]: {} } : json(schemaOf(answer, 'output')),
      },
      ...refusals(endpoint),
    },
  };
}

/** `GET clients/:id/notes` is getClientsByIdNotes. Generated clients name their methods so. */
function operationId({ method, path }: Endpoint): string {
  const words = `/${path.replace(/:\w*[iI]d\b/g, ':id').replaceAll(':', 'by-')}`;
  return method.toLowerCase() + words.replace(/\W(\w)/g, (_, first: string) => first.toUpperCase());
}

function refusals(endpoint: Endpoint): object {
  const ref = (name: keyof typeof REFUSALS): object => ({ $ref: `#/components/responses/${name}` });
  return {
    400: ref('BadInput'),
    ...(endpoint.permission !== 'public' && { 401: ref('NotSignedIn'), 403: ref('Forbidden') }),
    ...(pathFields(endpoint.path).length > 0 && { 404: ref('NotFound') }),
    ...(endpoint.method !== 'GET' && { 409: ref('Conflict') }),
    ...(hasBody(endpoint) && { 413: ref('TooLarge') }),
    429: ref('TooFast'),
    default: ref('Refused'),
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
  const fields = Object.entries(properties).map(
    ([name, schema]) => [name, asMeant(schema as Schema)] as const,
  );

  const parameters: object[] = fields
    .filter(([name]) => !isInBody(name))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: required.includes(name),
      explode: false,
      schema,
    }));
  if (takesKey(endpoint)) parameters.push(IDEMPOTENCY_KEY);
  if (!hasBody(endpoint)) return { parameters };

  const file = endpoint.upload ? { file: FILE } : {};
  const schema = {
    type: 'object',
    properties: { ...file, ...Object.fromEntries(fields.filter(([name]) => isInBody(name))) },
    required: [...Object.keys(file), ...required.filter(isInBody)],
  };
  const mediaType = endpoint.upload ? 'multipart/form-data' : 'application/json';
  const content = { [mediaType]: { schema } };
  return { parameters, requestBody: { required: schema.required.length > 0, content } };
}

const takesKey = ({ method, path, permission }: Endpoint): boolean =>
  method === 'POST' && permission !== 'public' && !path.startsWith('auth/');

/** A query or a form spells a boolean as text, which OpenAPI takes for granted. */
function asMeant(schema: Schema): Schema {
  return String(schema.type) === 'boolean,string' ? { ...schema, type: 'boolean' } : schema;
}
