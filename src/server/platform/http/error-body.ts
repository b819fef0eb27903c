import pg from 'pg';
import { ApiError, conflict, tooLarge, type ErrorBody } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { outageOf, type Outage } from '../outage.ts';

const RESTRICT_VIOLATION = '23001';

const OUTAGES: Record<Outage, ErrorBody> = {
  database: {
    statusCode: 503,
    code: 'DATABASE_UNAVAILABLE',
    message:
      'The database cannot be reached. Try again in a minute; if this goes on, tell whoever runs Kinehub.',
  },
  files: {
    statusCode: 503,
    code: 'STORAGE_UNAVAILABLE',
    message:
      'The file store cannot be reached. Try again in a minute; if this goes on, tell whoever runs Kinehub.',
  },
  disk: {
    statusCode: 507,
    code: 'DISK_FULL',
    message: 'The server’s disk is full. Ask whoever runs Kinehub to make room, then try again.',
  },
};

/** What the caller is told of a failure. Only a refusal's own words are passed on. */
export function errorBody(error: unknown): ErrorBody {
  if (error instanceof ApiError) return error.body;

  // The database's own guards, for what a verb has not refused in words of its own.
  if (error instanceof pg.DatabaseError && error.code === RESTRICT_VIOLATION) {
    if (error.constraint === 'not_erased')
      return conflict('ERASED', 'This client is erased. Add them as a new client.').body;
    return conflict('UNCHANGEABLE', 'This is signed, issued or erased, and cannot be changed.')
      .body;
  }
  const outage = outageOf(error);
  if (outage) return OUTAGES[outage];

  // Fastify's own refusals: a body that is too large, of another type, or not JSON.
  const { statusCode = 500, message } = error as { statusCode?: number; message: string };
  if (statusCode === 413) {
    return tooLarge(`The request is larger than ${LIMITS.jsonBodyBytes / 2 ** 20} MB.`).body;
  }
  if (statusCode === 415) {
    return { statusCode: 400, code: 'BAD_INPUT', message: 'Send the body as application/json.' };
  }
  if (statusCode < 500) return { statusCode: 400, code: 'BAD_INPUT', message };

  return {
    statusCode: 500,
    code: 'SERVER_ERROR',
    message:
      'The server could not finish this. Try again; if it persists, the server’s log has the cause.',
  };
}
