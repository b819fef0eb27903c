import { createHmac } from 'node:crypto';
import type { CallPass } from '../../../shared/contract/calls.ts';
import type { TurnSettings } from '../../platform/settings/turn.ts';

/**
 * Credentials that the relay checks against the shared secret, without asking us (the scheme of
 * draft-uberti-behave-turn-rest). Without a relay the browsers contact no other server.
 */
export function iceServers(
  turn: TurnSettings | undefined,
  user: string,
  untilMs: number,
): CallPass['iceServers'] {
  if (!turn) return [];
  const username = `${Math.ceil(untilMs / 1000)}:${user}`;
  const credential = createHmac('sha1', turn.secret).update(username).digest('base64');
  return [{ urls: turn.urls, username, credential }];
}
