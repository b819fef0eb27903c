import type { Context } from '../context.ts';
import { countAttempt, type Throttle } from '../throttle.ts';
import type { Scope } from './route.ts';

/** For a `longRoute`: counts each request that `mails` against the clinic, then runs the verb. */
export function rationed<Given, Result>(
  throttle: Throttle,
  verb: (ctx: Context, input: Given) => Promise<Result>,
  mails: (input: NoInfer<Given>) => boolean = () => true,
): (scope: Scope, input: Given) => Promise<Result> {
  return async (scope, input) => {
    if (mails(input)) await countAttempt(scope, throttle, scope.clinic.id);
    return scope.transaction((ctx) => verb(ctx, input));
  };
}
