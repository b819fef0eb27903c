import { timingSafeEqual } from 'node:crypto';
import type { Platform } from '../../../platform/platform.ts';

export const ONE_CLICK_PATH = '/v1/unsubscribe/one-click';

interface GroupMail {
  clinicId: string;
  id: string;
}

function tokenFor({ secrets }: Platform, { clinicId, id }: GroupMail): string {
  return `${clinicId}.${id}.${secrets.fingerprint(`unsubscribe ${clinicId} ${id}`)}`;
}

/** They never expire: an old newsletter's link must still work. */
export function unsubscribeLinks(
  platform: Platform,
  mail: GroupMail,
): { page: string; oneClick: string } {
  const token = tokenFor(platform, mail);
  const { publicUrl } = platform.config;
  return {
    page: `${publicUrl}/portal/unsubscribe#${token}`,
    oneClick: `${publicUrl}${ONE_CLICK_PATH}?token=${token}`,
  };
}

/** The mail that a token came in, if the token is ours. */
export function mailOfToken(platform: Platform, token: string): GroupMail | undefined {
  const [clinicId = '', id = ''] = token.split('.');
  const given = Buffer.from(token);
  const right = Buffer.from(tokenFor(platform, { clinicId, id }));
  return given.length === right.length && timingSafeEqual(given, right)
    ? { clinicId, id }
    : undefined;
}
