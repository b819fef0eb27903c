import type { FastifyRequest } from 'fastify';
import { UNATTENDED_HEADER, type Endpoint } from '../../../shared/contract/endpoint.ts';
import { forbidden, notSignedIn } from '../../../shared/errors.ts';
import { can } from '../../../shared/permissions.ts';
import { inClinic, inTransaction, type Context } from '../context.ts';
import type { Platform } from '../platform.ts';
import { Download } from './download.ts';
import { claimKey, releaseKey, storeAnswer, type Attempt } from './idempotency.ts';
import { parseInput } from './parse-input.ts';
import type { Authenticate, Route, Scope, Visit } from './route.ts';
import { receiveUpload, type Upload } from './upload.ts';

/** The way of every request: authenticate, check the permission, parse, run the verb, shape. */
export async function runRoute(
  platform: Platform,
  authenticate: Authenticate,
  route: Route,
  request: FastifyRequest,
): Promise<unknown> {
  const { endpoint } = route;
  const caller = { address: request.ip, userAgent: request.headers['user-agent'] ?? '' };
  const visit: Visit = { ...platform, caller };
  if (route.kind === 'public') {
    return shape(endpoint, await route.verb(visit, parseInput(endpoint, request) as never));
  }

  const [, accessToken] = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
  if (!accessToken) throw notSignedIn();
  const isActivity = !(UNATTENDED_HEADER in request.headers);
  const admit = await authenticate(platform, accessToken, { isActivity });
  const enter: Scope['transaction'] = (work) =>
    inTransaction(platform, async (global) => work(permitted(await admit(global), endpoint)));

  if (route.kind === 'long') {
    const { actor, clinic } = await enter((ctx) => Promise.resolve(ctx));
    // Admitted once: a verb may end its own login, and still has to finish.
    const transaction: Scope['transaction'] = (work) =>
      inClinic(platform, { clinicId: clinic.id, actorId: actor.membershipId }, (ctx) =>
        work({ ...ctx, actor }),
      );
    return runLong(route, { ...visit, actor, clinic, transaction }, request);
  }

  return enter(async (ctx) => {
    const input = parseInput(endpoint, request);
    const attempt = attemptOf(endpoint, request, input);
    const earlier = attempt && (await claimKey(ctx, attempt));
    if (earlier) return earlier.data;
    const data = shape(endpoint, await route.verb(ctx, input as never));
    await finish(ctx, endpoint, attempt, data);
    return data;
  });
}

async function runLong(
  { endpoint, verb }: Extract<Route, { kind: 'long' }>,
  scope: Omit<Scope, 'upload'>,
  request: FastifyRequest,
): Promise<unknown> {
  const { storage, clinic, transaction } = scope;
  const form =
    endpoint.upload &&
    (await receiveUpload(request, { storage, clinicId: clinic.id, ...endpoint.upload }));
  const upload = (): Upload => {
    if (!form) throw new Error(`${endpoint.path} takes no upload`);
    return form.upload;
  };

  try {
    const input = parseInput(endpoint, request, form?.fields);
    const attempt = attemptOf(endpoint, request, [input, form?.upload.sha256]);
    const earlier = attempt && (await transaction((ctx) => claimKey(ctx, attempt)));
    if (earlier) return earlier.data;

    const result = await verb({ ...scope, upload }, input as never).catch(
      async (error: unknown) => {
        if (attempt) await transaction((ctx) => releaseKey(ctx, attempt));
        throw error;
      },
    );
    const data = shape(endpoint, result);
    if (attempt || endpoint.changes)
      await transaction((ctx) => finish(ctx, endpoint, attempt, data));
    return data;
  } finally {
    await form?.removeUnlessKept();
  }
}

function permitted(ctx: Context, { permission }: Endpoint): Context {
  if (permission === 'public' || can(ctx.actor, permission)) return ctx;
  if (ctx.actor.lacksTwoFactor) {
    throw forbidden(
      'Your clinic requires two-factor. Set it up to go on.',
      'TWO_FACTOR_SETUP_REQUIRED',
    );
  }
  if (can({ ...ctx.actor, exportWithheld: false }, permission)) {
    throw forbidden('Your clinic’s manager has withheld exports and erasure from you.');
  }
  throw can({ ...ctx.actor, approvalStatus: 'APPROVED' }, permission)
    ? forbidden('This opens once your account is approved.', 'APPROVAL_PENDING')
    : forbidden('Your role does not allow this.');
}

function attemptOf(
  { method, path }: Endpoint,
  request: FastifyRequest,
  input: unknown,
): Attempt | undefined {
  const key = request.headers['idempotency-key'];
  if (!key || method !== 'POST' || path.startsWith('auth/')) return undefined;
  return { key: String(key), request: [path, input] };
}

/** Only what the output schema names leaves the server. */
function shape(endpoint: Endpoint, result: unknown): unknown {
  return result instanceof Download ? result : endpoint.output.parse(result ?? {});
}

async function finish(
  ctx: Context,
  { changes }: Endpoint,
  attempt: Attempt | undefined,
  data: unknown,
): Promise<void> {
  if (attempt) await storeAnswer(ctx, attempt, data);
  if (changes) await ctx.announce(changes);
}
