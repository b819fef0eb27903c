import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { AwsClient } from 'aws4fetch';
import type { S3Settings } from './settings/s3.ts';
import { StorageError } from './storage.ts';

const PATIENCE_MS = 20_000;
/** A request gets more time for what it sends, at this rate. */
const SLOWEST_BYTES_PER_MS = 100;

type Send = (
  method: string,
  path: string,
  request: { headers?: Record<string, string>; body?: Buffer<ArrayBuffer> | string },
) => Promise<{ headers: Headers; body: Readable }>;

/** Signed requests to a bucket. Whatever fails or stalls, in the body too, is a `StorageError`. */
export function s3Sender({ endpoint, bucket, ...credentials }: S3Settings): Send {
  const client = new AwsClient({ ...credentials, service: 's3', retries: 3 });

  return async (method, path, request) => {
    const impatience = new AbortController();
    async function awaited<Result>(step: Promise<Result>, ms = PATIENCE_MS): Promise<Result> {
      const timer = setTimeout(() => impatience.abort(), ms);
      try {
        return await step;
      } catch (cause) {
        const { code = 'timed out' } = ((cause as Error).cause ?? {}) as { code?: string };
        throw new StorageError('EIO', `The object store did not answer (${code})`, { cause });
      } finally {
        clearTimeout(timer);
      }
    }

    const { signal } = impatience;
    const response = await awaited(
      client.fetch(`${endpoint}/${bucket}/${path}`, { ...request, method, signal }),
      PATIENCE_MS + (request.body?.length ?? 0) / SLOWEST_BYTES_PER_MS,
    );
    // Only the wait for the store is limited: a video is read for as long as it is watched.
    const reader = response.body?.getReader();
    const body = new Readable({
      read() {
        if (!reader) return void this.push(null);
        awaited(reader.read()).then(
          ({ done, value }) => this.push(done ? null : value),
          (error: Error) => this.destroy(error),
        );
      },
      destroy(error, done) {
        reader?.cancel().catch(() => undefined);
        done(error);
      },
    });
    if (response.ok) return { headers: response.headers, body };
    const reason = element('Code', await text(body));
    const code = reason === 'NoSuchKey' ? 'ENOENT' : 'EIO';
    throw new StorageError(code, `The object store answered ${response.status} ${reason ?? ''}`);
  };
}

export function element(
  name: 'Code' | 'UploadId' | 'NextContinuationToken',
  xml: string,
): string | undefined {
  return new RegExp(`<${name}>([^<]*)<`).exec(xml)?.[1];
}
