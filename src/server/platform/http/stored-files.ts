import contentDisposition from 'content-disposition';
import type { FastifyInstance } from 'fastify';
import { ApiError, forbidden, notFound } from '../../../shared/errors.ts';
import type { Platform } from '../platform.ts';
import { followLink, SIGNED_LINK_PATH } from '../signed-links.ts';
import { isMissingFile, type ByteRange } from '../storage.ts';

/** Types that a browser shows without running anything of the file's in our origin. */
const HARMLESS =
  /^(image\/(png|jpeg|webp|gif|avif)|(video|audio)\/[\w.-]+|application\/pdf|text\/vtt)$/;

/** Serves what `signedLink` points to. */
export function serveStoredFiles(
  app: FastifyInstance,
  { secrets, clock, storage }: Platform,
): void {
  app.get<{ Querystring: { link?: unknown } }>(SIGNED_LINK_PATH, async (request, reply) => {
    const file = followLink({ secrets, now: clock() }, String(request.query.link));
    if (!file) throw forbidden('This link has expired. Open the file again.', 'LINK_EXPIRED');

    const range = wantedRange(request.headers.range, file.bytes);
    if (range && range.start > range.end) {
      reply.header('content-range', `bytes */${file.bytes}`);
      const message = `The file has only ${file.bytes} bytes.`;
      throw new ApiError({ statusCode: 416, code: 'BAD_RANGE', message });
    }
    const content = await storage.read(file.key, range).catch((error: unknown) => {
      throw isMissingFile(error) ? notFound('file') : error;
    });
    if (range) {
      reply.code(206).header('content-range', `bytes ${range.start}-${range.end}/${file.bytes}`);
    }

    const isHarmless = HARMLESS.test(file.mediaType);
    const type = file.inline && isHarmless ? 'inline' : 'attachment';
    // Browsers refuse to show a sandboxed PDF; their viewers keep it out of our origin themselves.
    const sandbox = file.mediaType === 'application/pdf' ? '' : '; sandbox';
    return reply
      .type(isHarmless ? file.mediaType : 'application/octet-stream')
      .header('content-length', range ? range.end - range.start + 1 : file.bytes)
      .header('accept-ranges', 'bytes')
      .header('cache-control', 'no-store')
      .header('content-disposition', contentDisposition(file.fileName, { type }))
      .header('content-security-policy', `default-src 'none'; frame-ancestors 'self'${sandbox}`)
      .send(content);
  });
}

/** HTTP lets a server answer several ranges, or a malformed one, with the whole file. */
function wantedRange(header: string | undefined, bytes: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (first) return { start: Number(first), end: Math.min(Number(last || bytes), bytes - 1) };
  return last ? { start: Math.max(bytes - Number(last), 0), end: bytes - 1 } : undefined;
}
