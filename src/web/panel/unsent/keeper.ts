import { createStore, useStore } from '../../lib/store.ts';

/** Keeps one member's unsent typing on this computer, encrypted, past a reload or a logout. */
export interface Keeper<Kept> {
  /** Each writer has a slot of its own, so that two tabs never overwrite each other. */
  keep: (documentId: string, slot: string, kept: Kept | null) => void;
  read: (documentId: string) => Promise<{ slot: string; kept: Kept }[]>;
}

const prefixOf = (memberId: string, documentId: string): string =>
  `unsent ${memberId} ${documentId} `;

/** Stands in where the browser cannot encrypt (plain HTTP) or its storage is full. */
const inMemory = new Map<string, unknown>();
let writes: Promise<unknown> = Promise.resolve();
const writeCount = createStore(0);

window.addEventListener('beforeunload', (event) => {
  if (inMemory.size > 0) event.preventDefault();
});

function namesKept(memberId: string, documentId: string): string[] {
  const names = new Set([...Object.keys(localStorage), ...inMemory.keys()]);
  return [...names].filter((name) => name.startsWith(prefixOf(memberId, documentId)));
}

export function useHasUnsent(memberId: string, documentId: string): boolean {
  useStore(writeCount);
  return namesKept(memberId, documentId).length > 0;
}

const toBytes = (base64: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

/** The key is never stored here: the server gives it to this member alone, while logged in. */
export function keeperOf<Kept>(memberId: string, secret: string): Keeper<Kept> {
  const key = (): Promise<CryptoKey> =>
    crypto.subtle.importKey('raw', toBytes(secret), 'AES-GCM', false, ['encrypt', 'decrypt']);

  async function write(name: string, kept: Kept | null): Promise<void> {
    inMemory.delete(name);
    if (!kept) return localStorage.removeItem(name);
    try {
      const iv = crypto.getRandomValues(new Uint8Array(12));
      const plain = new TextEncoder().encode(JSON.stringify(kept));
      const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, await key(), plain);
      localStorage.setItem(name, `${toBase64(iv)} ${toBase64(new Uint8Array(sealed))}`);
    } catch {
      inMemory.set(name, kept);
    }
  }

  async function unseal(name: string): Promise<Kept> {
    const [iv, sealed] = localStorage.getItem(name)!.split(' ').map(toBytes);
    const plain = await crypto.subtle.decrypt({ name: 'AES-GCM', iv: iv! }, await key(), sealed!);
    return JSON.parse(new TextDecoder().decode(plain)) as Kept;
  }

  return {
    keep(documentId, slot, kept) {
      writes = writes
        .then(() => write(prefixOf(memberId, documentId) + slot, kept))
        .then(() => writeCount.set(writeCount.get() + 1));
    },
    async read(documentId) {
      await writes;
      const found = [];
      for (const name of namesKept(memberId, documentId)) {
        // Unreadable if the installation's secret has changed, or another tab has just taken it.
        const kept =
          (inMemory.get(name) as Kept | undefined) ?? (await unseal(name).catch(() => undefined));
        if (kept) found.push({ slot: name.split(' ').at(-1)!, kept });
      }
      return found;
    },
  };
}
