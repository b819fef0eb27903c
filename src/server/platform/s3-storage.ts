import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { AwsClient } from 'aws4fetch';
import type { S3Settings } from './settings/s3.ts';
import { newKey, StorageError, type Storage } from './storage.ts';

/** S3 takes parts of 5 MB or more. One is in memory at a time. */
const PART_BYTES = 8 * 1024 * 1024;
const ANSWER_WITHIN_MS = 60_000;

type Part = Buffer<ArrayBuffer>;

export function s3Storage({ endpoint, bucket, ...credentials }: S3Settings): Storage {
  const client = new AwsClient({ ...credentials, service: 's3', retries: 3 });

  async function send(method: string, path: string, init?: RequestInit): Promise<Response> {
    // The limit ends with the headers: a video's body is read for as long as it is watched.
    const impatience = new AbortController();
    const timer = setTimeout(() => impatience.abort(), ANSWER_WITHIN_MS);
    const response = await client
      .fetch(`${endpoint}/${bucket}/${path}`, { ...init, method, signal: impatience.signal })
      .catch((cause: unknown) => {
        throw new StorageError('EIO', 'The object store did not answer', { cause });
      })
      .finally(() => clearTimeout(timer));
    if (response.ok) return response;
    const reason = element('Code', await response.text());
    const code = reason === 'NoSuchKey' ? 'ENOENT' : 'EIO';
    throw new StorageError(code, `The object store answered ${response.status} ${reason ?? ''}`);
  }

  async function write(method: string, path: string, body?: Part | string): Promise<string> {
    return (await send(method, path, { body })).text();
  }

  async function putInParts(key: string, parts: AsyncIterable<Part>): Promise<void> {
    const id = element('UploadId', await write('POST', `${key}?uploads`)) ?? '';
    const upload = `${key}?uploadId=${encodeURIComponent(id)}`;
    try {
      const stored: string[] = [];
      for await (const body of parts) {
        const number = stored.length + 1;
        const { headers } = await send('PUT', `${upload}&partNumber=${number}`, { body });
        stored.push(
          `<Part><PartNumber>${number}</PartNumber><ETag>${headers.get('etag')}</ETag></Part>`,
        );
      }
      const list = `<CompleteMultipartUpload>${stored.join('')}</CompleteMultipartUpload>`;
      // This call can answer 200 and report its failure in the body.
      const failure = element('Code', await write('POST', upload, list));
      if (failure) throw new StorageError('EIO', `The object store answered ${failure}`);
    } catch (error) {
      await write('DELETE', upload).catch(() => undefined);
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
    await (first.length < PART_BYTES ? write('PUT', key, first) : putInParts(key, all()));
  }

  async function list(prefix: string): Promise<string[]> {
    const query = new URLSearchParams({ 'list-type': '2', delimiter: '/', prefix });
    const keys: string[] = [];
    for (;;) {
      const page = await (await send('GET', `?${query.toString()}`)).text();
      for (const [, key] of page.matchAll(/<Key>([^<]*)</g)) keys.push(key!);
      const next = element('NextContinuationToken', page);
      if (!next) return keys;
      query.set('continuation-token', next);
    }
  }

  return {
    async put(clinicId, content) {
      const key = newKey(clinicId);
      await store(key, content);
      return key;
    },
    write: store,
    list,
    async read(key, range) {
      const headers = range && { range: `bytes=${range.start}-${range.end}` };
      return Readable.fromWeb((await send('GET', key, { headers })).body as ReadableStream);
    },
    remove: async (key) => void (await write('DELETE', key)),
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

function element(
  name: 'Code' | 'UploadId' | 'NextContinuationToken',
  xml: string,
): string | undefined {
  return new RegExp(`<${name}>([^<]*)<`).exec(xml)?.[1];
}
