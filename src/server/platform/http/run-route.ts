import type { FastifyRequest } from 'fastify';
import { UNATTENDED_HEADER, type Endpoint } from '../../../shared/contract/endpoint.ts';
import { inClinic, inTransaction, type ClinicContext, type GlobalContext } from '../context.ts';
import { mayHaveCommitted } from '../outage.ts';
import type { Platform } from '../platform.ts';
import { bearerToken } from './bearer-token.ts';
import { Download } from './download.ts';
import { claimKey, releaseKey, storeAnswer, type Attempt } from './idempotency.ts';
import { JsonText } from './json-text.ts';
import { parseInput } from './parse-input.ts';
import type { Admission, Authenticate, Route, Visit } from './route.ts';
import { teamDoor } from './team-door.ts';
import { receiveUpload, type Upload } from './upload.ts';

/** The way of every request: authenticate, check the permission, parse, run the verb, shape. */
export async function runRoute(
  platform: Platform,
  authenticate: Authenticate,
  route: Route,
  request: FastifyRequest,
): Promise<unknown> {
  const { endpoint, verb } = route;
  const caller = { address: request.ip, userAgent: request.headers['user-agent'] ?? '' };
  const visit: Visit = { ...platform, caller };
  if (route.kind === 'public') {
    return shape(route, await verb(visit as never, parseInput(endpoint, request) as never));
  }

  const accessToken = bearerToken(request);
  const isActivity = !(UNATTENDED_HEADER in request.headers);
  const door = route.door ?? teamDoor(authenticate, endpoint, isActivity);
  const admit = door(platform, accessToken);
  // Admitted once: a long verb may end its own login, and still has to finish.
  if (route.kind === 'long')
    return runLong(route, visit, await inTransaction(platform, admit), request);

  let clinicId: string | undefined;
  const db = route.everyday && platform.database.keepingPlans(() => clinicId);
  return inTransaction(platform, run, db);

  async function run(global: GlobalContext): Promise<unknown> {
    const { ctx, callerId, who } = await admit(global);
    clinicId = ctx.clinic.id;
    const input = parseInput(endpoint, request);
    const attempt = attemptOf(endpoint, request, callerId, input);
    const earlier = attempt && (await claimKey(ctx, attempt));
    if (earlier) return earlier.data;
    const data = shape(route, await verb({ ...ctx, ...who } as never, input as never));
    await finish(ctx, endpoint, attempt, data);
    return data;
  }
}

async function runLong(
  route: Route,
  visit: Visit,
  { ctx: { clinic, actorId }, callerId, who }: Admission,
  request: FastifyRequest,
): Promise<unknown> {
  const { endpoint, verb } = route;
  const transaction = <Result>(work: (ctx: ClinicContext) => Promise<Result>): Promise<Result> =>
    inClinic(visit, { clinicId: clinic.id, actorId }, (ctx) => work({ ...ctx, ...who }));
  const form =
    endpoint.upload &&
    (await receiveUpload(request, {
      storage: visit.storage,
      clinicId: clinic.id,
      ...endpoint.upload,
    }));
  const upload = (): Upload => {
    if (!form) throw new Error(`${endpoint.path} takes no upload`);
    return form.upload;
  };

  try {
    const input = parseInput(endpoint, request, form?.fields);
    const attempt = attemptOf(endpoint, request, callerId, [input, form?.upload.sha256]);
    const earlier = attempt && (await transaction((ctx) => claimKey(ctx, attempt)));
    if (earlier) return earlier.data;

    const scope = { ...visit, ...who, clinic, transaction, upload };
    const result = await verb(scope as never, input as never).catch(async (error: unknown) => {
      if (attempt) await transaction((ctx) => releaseKey(ctx, attempt));
      throw error;
    });
    const data = shape(route, result);
    if (attempt || endpoint.changes)
      await transaction((ctx) => finish(ctx, endpoint, attempt, data));
    return data;
  } catch (error) {
    if (mayHaveCommitted(error)) form?.upload.keep();
    throw error;
  } finally {
    await form?.removeUnlessKept();
  }
}

function attemptOf(
  { method, path }: Endpoint,
  request: FastifyRequest,
  callerId: string,
  input: unknown,
): Attempt | undefined {
  const key = request.headers['idempotency-key'];
  if (!key || method !== 'POST' || path.startsWith('auth/')) return undefined;
  return { callerId, key: String(key), request: [path, input] };
}

/** Only what the output schema names leaves the server. */
function shape({ endpoint, everyday }: Route, result: unknown): unknown {
  if (result instanceof Download || result instanceof JsonText) return result;
  return (everyday?.compiledOutput ?? endpoint.output).parse(result ?? {});
}

async function finish(
  ctx: ClinicContext,
  { changes }: Endpoint,
  attempt: Attempt | undefined,
  data: unknown,
): Promise<void> {
  if (attempt) await storeAnswer(ctx, attempt, data);
  if (changes) await ctx.announce(changes);
}
