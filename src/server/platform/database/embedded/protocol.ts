/** Between the HTTP thread and the database's thread. */
export type ToWorker = { type: 'send'; connection: number; bytes: Uint8Array } | { type: 'close' };

export type FromWorker =
  | { type: 'ready' }
  | { type: 'reply'; connection: number; bytes: Uint8Array }
  | { type: 'failed'; reason: string };

const TERMINATE = 'X'.charCodeAt(0);

/** A start-up packet has no type byte, so it begins with the top byte of its length. */
export const isStartUp = (message: Uint8Array): boolean => message[0] === 0;
export const isGoodbye = (message: Uint8Array): boolean => message[0] === TERMINATE;

/** Splits what pg wrote, always whole messages of PostgreSQL's wire protocol, into those. */
export function* messagesIn(bytes: Uint8Array): Generator<Uint8Array> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  for (let start = 0; start < bytes.length;) {
    const typeBytes = bytes[start] === 0 ? 0 : 1;
    const end = start + typeBytes + view.getUint32(start + typeBytes);
    yield bytes.subarray(start, end);
    start = end;
  }
}
