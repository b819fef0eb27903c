import * as z from 'zod';
import { API_SCOPES } from '../api-scopes.ts';
import { Identity } from './account.ts';
import { endpoint } from './endpoint.ts';
import { ById, Id, ListQuery, Nothing, pageOf, requiredText } from './fields.ts';

export const TOKENS_PER_MEMBER = 50;

export const ApiToken = z.object({
  id: Id,
  name: z.string(),
  scopes: z.array(z.string()),
  membershipId: Id,
  memberName: z.string(),
  createdAt: z.string(),
  expiresAt: z.string().nullable(),
  lastUsedAt: z.string().nullable(),
});
export type ApiToken = z.output<typeof ApiToken>;

export const listApiTokens = endpoint({
  method: 'GET',
  path: 'api-tokens',
  summary: 'List one’s own API tokens; for a manager, those of the whole team',
  permission: 'api-tokens',
  input: ListQuery.omit({ search: true }),
  output: pageOf(ApiToken),
  reads: ['api-tokens', 'team'],
});

export const createApiToken = endpoint({
  method: 'POST',
  path: 'api-tokens',
  summary: 'Make an API token for this membership. Only this answer holds the token',
  permission: 'api-tokens',
  input: Identity.extend({
    name: requiredText(100),
    scopes: z.array(z.enum(API_SCOPES)).min(1, 'Choose what it may do').max(API_SCOPES.length),
    /** Without it, the token lasts until it is revoked. */
    days: z.int().min(1).max(3650).optional(),
  }),
  output: ApiToken.extend({ token: z.string() }),
  changes: ['api-tokens'],
});

export const revokeApiToken = endpoint({
  method: 'DELETE',
  path: 'api-tokens/:id',
  summary: 'Revoke an API token, from the next request on',
  permission: 'api-tokens',
  input: ById,
  output: Nothing,
  message: 'Token revoked',
  changes: ['api-tokens'],
});
