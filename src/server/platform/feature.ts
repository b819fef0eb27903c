import type { Hooks } from './hooks.ts';
import type { Route } from './http/route.ts';
import type { Job } from './job.ts';

/** What a feature hands to the server. */
export interface Feature {
  routes: Route[];
  jobs?: Job[];
  hooks?: Partial<Hooks>;
}
