import type { FastifyRequest } from 'fastify';
import { hasBody, pathFields, type Endpoint } from '../../../shared/contract/endpoint.ts';
import { fieldProblems, plainWords } from '../../../shared/contract/problems.ts';
import { ApiError, badInput, notFound } from '../../../shared/errors.ts';
import { withShortLists } from './short-lists.ts';

const SMALL_BODY_BYTES = 4096;

/** The request as the endpoint's verb takes it. `form` is a multipart body's fields. */
export function parseInput(endpoint: Endpoint, request: FastifyRequest, form?: object): unknown {
  const sent = form ?? (hasBody(endpoint) ? request.body : request.query) ?? {};
  if (typeof sent !== 'object' || Array.isArray(sent)) {
    throw badInput('', 'The body must be a JSON object.');
  }
  const isLarge =
    hasBody(endpoint) && !(Number(request.headers['content-length']) < SMALL_BODY_BYTES);
  const parsed = endpoint.input.safeParse(
    { ...(isLarge ? withShortLists(endpoint, sent) : sent), ...(request.params as object) },
    { error: plainWords },
  );
  if (parsed.success) return parsed.data;

  const errors = fieldProblems(parsed.error);
  const inPath = pathFields(endpoint.path);
  if (errors.some(({ path }) => path === 'id' && inPath.includes(path))) throw notFound('record');
  const causes = errors
    .slice(0, 3)
    .map(({ path, message }) => (path ? `${path}: ${message}` : message));
  throw new ApiError({ statusCode: 400, code: 'BAD_INPUT', message: causes.join('; '), errors });
}
