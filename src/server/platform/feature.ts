import type { FastifyInstance } from 'fastify';
import type { ClinicContext } from './context.ts';
import type { Hooks } from './hooks.ts';
import type { Authenticate, Route } from './http/route.ts';
import type { Job } from './job.ts';
import type { Platform } from './platform.ts';

/** Serves a protocol that the contract cannot describe, in a Fastify scope of its own. */
export type Mount = (app: FastifyInstance, platform: Platform, authenticate: Authenticate) => void;

/** What a feature hands to the server. */
export interface Feature {
  routes: Route[];
  jobs?: Job[];
  hooks?: Partial<Hooks<ClinicContext>>;
  mount?: Mount;
}
