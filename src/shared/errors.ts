export interface FieldProblem {
  path: string;
  message: string;
}

export interface ErrorBody {
  statusCode: number;
  message: string;
  code: string;
  errors?: FieldProblem[];
  /** On login's 307 and 428. */
  email?: string;
  /** What a program needs to act on the refusal, such as the appointments that clash. */
  details?: unknown;
}

/** A refusal whose message is fit to show to the person who asked. */
export class ApiError extends Error {
  readonly body: ErrorBody;

  constructor(body: ErrorBody) {
    super(body.message);
    this.body = body;
  }
}

export function badInput(path: string, message: string, code = 'BAD_INPUT'): ApiError {
  return new ApiError({ statusCode: 400, code, message, errors: [{ path, message }] });
}

export function notSignedIn(message = 'Please log in.', code = 'NOT_SIGNED_IN'): ApiError {
  return new ApiError({ statusCode: 401, code, message });
}

export function forbidden(message: string, code = 'FORBIDDEN'): ApiError {
  return new ApiError({ statusCode: 403, code, message });
}

/** Also the answer for another clinic's record, so that its existence stays unknown. */
export function notFound(thing: string): ApiError {
  return new ApiError({ statusCode: 404, code: 'NOT_FOUND', message: `No such ${thing}.` });
}

export function conflict(code: string, message: string, details?: unknown): ApiError {
  return new ApiError({ statusCode: 409, code, message, details });
}

/** A conflict that a form shows at the field whose value another record has. */
export function taken(path: string, code: string, message: string): ApiError {
  return new ApiError({ statusCode: 409, code, message, errors: [{ path, message }] });
}

export function tooLarge(message: string): ApiError {
  return new ApiError({ statusCode: 413, code: 'TOO_LARGE', message });
}

export function tooFast(retryAfterSeconds: number): ApiError {
  const wait =
    retryAfterSeconds > 90
      ? `${Math.ceil(retryAfterSeconds / 60)} minutes`
      : `${retryAfterSeconds} seconds`;
  return new ApiError({
    statusCode: 429,
    code: 'TOO_FAST',
    message: `Too many attempts. Try again in ${wait}.`,
    details: { retryAfterSeconds },
  });
}

/** Refuses a change that was made on an older copy of a record. No version means "overwrite". */
export function assertVersion(thing: string, stored: number, sent: number | undefined): void {
  if (sent === undefined || sent === stored) return;
  throw conflict('STALE_VERSION', `Someone else changed this ${thing} while you were editing it.`);
}
