import { canSqueezeIn, type Clash } from '../../../../shared/contract/diary.ts';
import { ApiError } from '../../../../shared/errors.ts';

/** The clash behind a refusal, if asking again with `squeezeIn` would get past it. */
export function squeezableClash(error: unknown): Clash | undefined {
  if (!(error instanceof ApiError) || error.body.code !== 'CLASH') return undefined;
  const { clashes } = error.body.details as { clashes: Clash[] };
  return canSqueezeIn(clashes) ? clashes[0] : undefined;
}
