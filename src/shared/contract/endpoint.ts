import type * as z from 'zod';
import type { Permission } from '../permissions.ts';
import type { Topic } from '../topics.ts';

/** The only description of an endpoint. Validation, types, forms and OpenAPI come from it. */
export interface Endpoint<I extends z.ZodObject = z.ZodObject, O extends z.ZodType = z.ZodType> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Below /v1/. A `:name` segment is the field of `input` with that name. */
  path: string;
  summary: string;
  permission: Permission | 'public' | 'portal';
  /** The path's fields together with the query (GET, DELETE) or the body. */
  input: I;
  /** The answer's `data`. What it does not name is not sent. */
  output: O;
  /** The answer's `message`, where success deserves words. */
  message?: string;
  /** Screens refetch this when one of these topics changes. */
  reads?: Topic[];
  /** Announced to the clinic's open screens when this succeeds. */
  changes?: Topic[];
  /** What the answer also holds, and an API token therefore needs too. */
  alsoNeeds?: Permission[];
  /** For a list: who may save all of it as CSV or Excel, at `exports/<path>`. */
  exportedWith?: Permission;
  /** The body is multipart: the fields of `input`, and a `file` of at most this size. */
  upload?: { maxBytes: number };
  /** The answer is a file of this media type, in place of JSON. */
  download?: string;
}

/** A portal endpoint keeps its method and path in its type: the portal names it without zod. */
export function endpoint<
  I extends z.ZodObject,
  O extends z.ZodType,
  Method extends Endpoint['method'],
  Path extends string,
>(
  description: Endpoint<I, O> & { method: Method; path: Path },
): Path extends `portal/${string}` ? typeof description : Endpoint<I, O>;
export function endpoint(description: Endpoint): Endpoint {
  return description;
}

/** What a caller sends. */
export type Request<E extends Endpoint> = z.input<E['input']>;
/** What a verb receives: the request after parsing, with defaults filled in. */
export type Input<E extends Endpoint> = z.output<E['input']>;
export type Output<E extends Endpoint> = z.output<E['output']>;

export interface Answer<Data> {
  message?: string;
  data: Data;
}

/** Marks a request that no person is behind, so that it does not put off the idle time-out. */
export const UNATTENDED_HEADER = 'kinehub-unattended';

export function pathFields(path: string): string[] {
  return path.match(/(?<=:)\w+/g) ?? [];
}

export type Address = Pick<Endpoint, 'method' | 'path'>;

export function hasBody({ method }: Address): boolean {
  return method !== 'GET' && method !== 'DELETE';
}

/** Splits a request into the address below /v1/ and the body, if its method has one. */
export function toHttp(
  target: Address,
  request: Record<string, unknown>,
): { url: string; body?: Record<string, unknown> } {
  const inPath = pathFields(target.path);
  const path = target.path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(request[name])),
  );
  const rest = Object.entries(request).filter(
    ([name, value]) => value !== undefined && !inPath.includes(name),
  );
  if (hasBody(target)) return { url: path, body: Object.fromEntries(rest) };
  const query = new URLSearchParams(
    rest.map(([name, value]): [string, string] => [name, String(value)]),
  );
  return { url: rest.length > 0 ? `${path}?${query.toString()}` : path };
}
