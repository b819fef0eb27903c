import type { Context } from '../../platform/context.ts';

/** The same at every login and stored nowhere, so what a browser keeps opens for its author alone. */
export function readDraftKey({ secrets, actor }: Context): Promise<{ key: string }> {
  return Promise.resolve({ key: secrets.fingerprint(`draft key of ${actor.membershipId}`) });
}
