import { text } from 'node:stream/consumers';
import { element, s3Sender } from './s3-sender.ts';
import type { S3Settings } from './settings/s3.ts';
import { newKey, StorageError, type Storage } from './storage.ts';

/** S3 takes parts of 5 MB or more. One is in memory at a time. */
const PART_BYTES = 8 * 1024 * 1024;

type Part = Buffer<ArrayBuffer>;

export function s3Storage(settings: S3Settings): Storage {
  const send = s3Sender(settings);

  async function ask(method: string, path: string, body?: Part | string): Promise<string> {
    return text((await send(method, path, { body })).body);
  }

  async function putInParts(key: string, parts: AsyncIterable<Part>): Promise<void> {
    const id = element('UploadId', await ask('POST', `${key}?uploads`)) ?? '';
    const upload = `${key}?uploadId=${encodeURIComponent(id)}`;
    try {
      const stored: string[] = [];
      for await (const body of parts) {
        const number = stored.length + 1;
        const answer = await send('PUT', `${upload}&partNumber=${number}`, { body });
        await text(answer.body);
        const { headers } = answer;
        stored.push(
          `<Part><PartNumber>${number}</PartNumber><ETag>${headers.get('etag')}</ETag></Part>`,
        );
      }
      const list = `<CompleteMultipartUpload>${stored.join('')}</CompleteMultipartUpload>`;
      // This call can answer 200 and report its failure in the body.
      const failure = element('Code', await ask('POST', upload, list));
      if (failure) throw new StorageError('EIO', `The object store answered ${failure}`);
    } catch (error) {
      await ask('DELETE', upload).catch(() => undefined);
      throw error;
    }
  }

  async function store(key: string, content: AsyncIterable<Uint8Array>): Promise<void> {
    const parts = inParts(content);
    const first = (await parts.next()).value ?? Buffer.alloc(0);
    async function* all(): AsyncGenerator<Part> {
      yield first;
      yield* parts;
    }
    await (first.length < PART_BYTES ? ask('PUT', key, first) : putInParts(key, all()));
  }

  async function list(prefix: string): Promise<string[]> {
    const query = new URLSearchParams({ 'list-type': '2', delimiter: '/', prefix });
    const keys: string[] = [];
    for (;;) {
      const page = await ask('GET', `?${query.toString()}`);
      for (const [, key] of page.matchAll(/<Key>([^<]*)</g)) keys.push(key!);
      const next = element('NextContinuationToken', page);
      if (!next) return keys;
      query.set('continuation-token', next);
    }
  }

  async function abortUploads(key: string): Promise<void> {
    const unfinished = await ask('GET', `?uploads&prefix=${encodeURIComponent(key)}`);
    for (const [, id] of unfinished.matchAll(/<UploadId>([^<]+)</g))
      await ask('DELETE', `${key}?uploadId=${encodeURIComponent(id!)}`);
  }

  return {
    async put(clinicId, content, key = newKey(clinicId)) {
      await store(key, content);
      return key;
    },
    write: store,
    list,
    async read(key, range) {
      const headers = range && { range: `bytes=${range.start}-${range.end}` };
      return (await send('GET', key, { headers })).body;
    },
    remove: async (key) => void (await ask('DELETE', key)),
    async removeRemains(key) {
      await ask('DELETE', key);
      await abortUploads(key).catch((error: unknown) => {
        // A key that may not list unfinished uploads leaves them to the bucket's own rule.
        if (!(error as Error).message.includes('AccessDenied')) throw error;
      });
    },
  };
}

/** Parts of one size, but for the last: some stores insist on that. */
async function* inParts(content: AsyncIterable<Uint8Array>): AsyncGenerator<Part, undefined> {
  let held: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of content) {
    held.push(chunk);
    bytes += chunk.length;
    while (bytes >= PART_BYTES) {
      const joined = Buffer.concat(held);
      yield joined.subarray(0, PART_BYTES);
      held = [joined.subarray(PART_BYTES)];
      bytes -= PART_BYTES;
    }
  }
  if (bytes > 0) yield Buffer.concat(held);
}
