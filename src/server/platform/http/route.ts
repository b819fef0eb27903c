import type * as z from 'zod';
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import type { Actor, ClinicSettings, Context, GlobalContext } from '../context.ts';
import type { Platform } from '../platform.ts';
import type { Download } from './download.ts';
import type { Upload } from './upload.ts';

/** Checks that a token's login still holds, and enters its clinic. Throws 401 if it does not. */
export type Admit = (ctx: GlobalContext) => Promise<Context>;
/** Only a request that `isActivity` puts off the idle time-out. */
export type Authenticate = (
  platform: Platform,
  accessToken: string,
  request?: { isActivity?: boolean },
) => Promise<Admit>;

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

type Verb<Given, I extends z.ZodObject, O extends z.ZodType> = (
  given: Given,
  input: z.output<I>,
) => Promise<z.input<O> extends Record<string, never> ? void | Download : z.input<O>>;

type AnyVerb<Given> = (given: Given, input: never) => Promise<unknown>;

export type Route = { endpoint: Endpoint } & (
  | { kind: 'transaction'; verb: AnyVerb<Context> }
  | { kind: 'long'; verb: AnyVerb<Scope> }
  | { kind: 'public'; verb: AnyVerb<Visit> }
);

/** The usual route: the verb runs in one transaction, inside the caller's clinic. */
export function route<I extends z.ZodObject, O extends z.ZodType>(
  endpoint: Endpoint<I, O>,
  verb: NoInfer<Verb<Context, I, O>>,
): Route {
  return { kind: 'transaction', endpoint, verb };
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
