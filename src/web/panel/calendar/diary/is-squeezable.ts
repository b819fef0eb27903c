import { canSqueezeIn, type Clash } from '../../../../shared/contract/diary.ts';
import { ApiError } from '../../../../shared/errors.ts';

/** Whether asking again with `squeezeIn` would get past a refusal. */
export function isSqueezable(error: unknown): boolean {
  if (!(error instanceof ApiError) || error.body.code !== 'CLASH') return false;
  return canSqueezeIn((error.body.details as { clashes: Clash[] }).clashes);
}
