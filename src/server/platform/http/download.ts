import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

/** What the verb of a `download` endpoint returns. */
export class Download {
  readonly fileName: string;
  readonly content: AsyncIterable<string | Uint8Array> | string;
  /** Where it is narrower than the endpoint's, such as image/png under image/*. */
  readonly mediaType: string | undefined;

  constructor(fileName: string, content: Download['content'], mediaType?: string) {
    this.fileName = fileName;
    this.content = content;
    this.mediaType = mediaType;
  }
}

export function sendDownload(reply: FastifyReply, file: Download, mediaType: string): FastifyReply {
  const { fileName, content } = file;
  return (
    reply
      .type(file.mediaType ?? mediaType)
      .header('content-disposition', `attachment; filename="${fileName.replace(/[^\w.-]/g, '_')}"`)
      // Whatever the file holds, a browser will not run it.
      .header('content-security-policy', "default-src 'none'; sandbox")
      .send(typeof content === 'string' ? content : Readable.from(content, { objectMode: false }))
  );
}
