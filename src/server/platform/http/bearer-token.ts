import type { FastifyRequest } from 'fastify';
import { notSignedIn } from '../../../shared/errors.ts';

export function bearerToken({ headers }: FastifyRequest): string {
  const [, token] = /^Bearer (\S+)$/i.exec(headers.authorization ?? '') ?? [];
  if (!token) throw notSignedIn();
  return token;
}
