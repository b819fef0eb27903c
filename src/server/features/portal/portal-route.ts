import type * as z from 'zod';
import type { Endpoint } from '../../../shared/contract/endpoint.ts';
import type { ClinicContext } from '../../platform/context.ts';
import type { Route, Scope, Verb } from '../../platform/http/route.ts';
import { asPortal, type PortalContext, type PortalLogin } from './portal-context.ts';
import { admitToPortal } from './sign-in/admit.ts';

/** A portal request with no transaction open. */
export interface PortalScope extends Omit<Scope, 'actor' | 'transaction'> {
  login: PortalLogin;
  transaction: <Result>(work: (ctx: PortalContext) => Promise<Result>) => Promise<Result>;
}

interface Admitted extends Omit<PortalScope, 'transaction'> {
  transaction: <Result>(work: (ctx: ClinicContext) => Promise<Result>) => Promise<Result>;
}

export function portalRoute<I extends z.ZodObject, O extends z.ZodType>(
  endpoint: Endpoint<I, O>,
  verb: NoInfer<Verb<PortalContext, I, O>>,
): Route {
  return {
    kind: 'transaction',
    endpoint,
    door: admitToPortal,
    verb: (ctx: ClinicContext & { login: PortalLogin }, input) =>
      asPortal(ctx, ctx.login, (portal) => verb(portal, input)),
  };
}

/** As `longRoute`: for a verb that uploads, renders or streams. */
export function longPortalRoute<I extends z.ZodObject, O extends z.ZodType>(
  endpoint: Endpoint<I, O>,
  verb: NoInfer<Verb<PortalScope, I, O>>,
): Route {
  function run(scope: Admitted, input: z.output<I>): Promise<unknown> {
    const transaction: PortalScope['transaction'] = (work) =>
      scope.transaction((ctx) => asPortal(ctx, scope.login, work));
    return verb({ ...scope, transaction }, input);
  }
  return { kind: 'long', endpoint, door: admitToPortal, verb: run };
}
