import { createCipheriv, createDecipheriv } from 'node:crypto';
import type { Temporal } from 'temporal-polyfill';
import type { Secrets } from './secrets.ts';

export interface LinkedFile {
  key: string;
  fileName: string;
  mediaType: string;
  bytes: number;
  /** Shown in the page rather than saved, if it is of a type that cannot run. */
  inline?: boolean;
}

export const SIGNED_LINK_PATH = '/v1/stored';

// Key wrap (RFC 5649) hides the file's name and is authenticated. Unlike GCM it gives one link for
// one input, so a screen that refetches does not restart its video.
const CIPHER = 'id-aes256-wrap-pad';
const STANDARD_IV = Buffer.from('a65959a6', 'hex');

/** An address that needs no token, and works for between `minutes` and twice that. */
export function signedLink(
  { secrets, now }: { secrets: Secrets; now: Temporal.Instant },
  { key, fileName, mediaType, bytes, inline = false }: LinkedFile,
  { minutes = 5 }: { minutes?: number } = {},
): string {
  const step = minutes * 60_000;
  const expires = (Math.floor(now.epochMilliseconds / step) + 2) * step;
  const content = JSON.stringify({ key, fileName, mediaType, bytes, inline, expires });
  const cipher = createCipheriv(CIPHER, secrets.key('signed-links'), STANDARD_IV);
  const token = Buffer.concat([cipher.update(content), cipher.final()]);
  return `${SIGNED_LINK_PATH}?link=${token.toString('base64url')}`;
}

/** The file behind a link that is ours and has not expired. */
export function followLink(
  { secrets, now }: { secrets: Secrets; now: Temporal.Instant },
  token: string,
): LinkedFile | undefined {
  try {
    const decipher = createDecipheriv(CIPHER, secrets.key('signed-links'), STANDARD_IV);
    const content = Buffer.concat([decipher.update(token, 'base64url'), decipher.final()]);
    const file = JSON.parse(content.toString()) as LinkedFile & { expires: number };
    return now.epochMilliseconds < file.expires ? file : undefined;
  } catch {
    return undefined;
  }
}
