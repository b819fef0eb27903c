import * as z from 'zod';
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import type { Actor, ClinicContext, ClinicSettings, Context, GlobalContext } from '../context.ts';
import type { Platform } from '../platform.ts';
import type { Download } from './download.ts';
import type { JsonText } from './json-text.ts';
import type { Upload } from './upload.ts';

/** Checks that a token's login still holds, and enters its clinic. Throws 401 if it does not. */
export type Admit = (ctx: GlobalContext) => Promise<Context>;
/** Only a request that `isActivity` puts off the idle time-out. */
export type Authenticate = (
  platform: Platform,
  accessToken: string,
  request?: { isActivity?: boolean },
) => Admit;

/** A caller who has been let into a clinic. */
export interface Admission<Who extends object = object> {
  ctx: ClinicContext;
  /** Whose idempotency keys these are. */
  callerId: string;
  /** Added to what the verb is given. */
  who: Who;
}
/** Reads an access token, and gives the check that lets its bearer in. */
export type Door = (
  platform: Platform,
  accessToken: string,
) => (ctx: GlobalContext) => Promise<Admission>;

/** A request with no transaction open, from someone who need not be signed in. */
export interface Visit extends Platform {
  caller: { address: string; userAgent: string };
}

/** A signed-in request with no transaction open. */
export interface Scope extends Visit {
  actor: Actor;
  clinic: ClinicSettings;
  transaction: <Result>(work: (ctx: Context) => Promise<Result>) => Promise<Result>;
  /** The file of an `upload` endpoint. */
  upload: () => Upload;
}

export type Verb<Given, I extends z.ZodObject, O extends z.ZodType> = (
  given: Given,
  input: z.output<I>,
) => Promise<z.input<O> extends Record<string, never> ? void | Download : z.input<O>>;

export interface Route {
  kind: 'transaction' | 'long' | 'public';
  endpoint: Endpoint;
  /** The functions that make a route match its verb to what that kind is given. */
  verb: (given: never, input: never) => Promise<unknown>;
  /** For callers who are not on the team. */
  door?: Door;
  /** Only for an `everydayRoute`. */
  everyday?: { compiledOutput: z.ZodType };
}

/** The usual route: the verb runs in one transaction, inside the caller's clinic. */
export function route<I extends z.ZodObject, O extends z.ZodType>(
  endpoint: Endpoint<I, O>,
  verb: NoInfer<Verb<Context, I, O>>,
): Route {
  return { kind: 'transaction', endpoint, verb };
}

/**
 * As `route`, for what the desk asks all day: its statements are planned once, without their
 * parameters. So each must have one good plan, whatever dates, ids or limits it is given.
 */
export function everydayRoute<I extends z.ZodObject, O extends z.ZodType>(
  endpoint: Endpoint<I, O>,
  verb: NoInfer<Verb<Context, I, O> | ((ctx: Context, input: z.output<I>) => Promise<JsonText>)>,
): Route {
  return {
    kind: 'transaction',
    endpoint,
    verb,
    everyday: { compiledOutput: z.compile(endpoint.output) },
  };
}

/** For a verb that hashes, uploads, streams or calls out, and so opens its own short transactions. */
export function longRoute<I extends z.ZodObject, O extends z.ZodType>(
  endpoint: Endpoint<I, O>,
  verb: NoInfer<Verb<Scope, I, O>>,
): Route {
  return { kind: 'long', endpoint, verb };
}

export function publicRoute<I extends z.ZodObject, O extends z.ZodType>(
  endpoint: Endpoint<I, O>,
  verb: NoInfer<Verb<Visit, I, O>>,
): Route {
  if (endpoint.permission !== 'public') throw new Error(`${endpoint.path} is not public`);
  return { kind: 'public', endpoint, verb };
}
