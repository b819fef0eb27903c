import { createHash } from 'node:crypto';

/** Changes when any value does, whatever the order of the keys. */
export function fingerprint(values: object): string {
  const entries = Object.entries(values).sort(([a], [b]) => (a < b ? -1 : 1));
  return createHash('sha256').update(JSON.stringify(entries)).digest('base64url').slice(0, 22);
}

/** Without case, punctuation, or the accents of Latin and Greek: other scripts' marks are letters. */
export function plain(text: string | null | undefined): string {
  return (text ?? '')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '');
}
