import { createHash } from 'node:crypto';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { ApiError, badInput, tooLarge } from '../../../shared/errors.ts';
import { isStorageFailure } from '../outage.ts';
import type { Storage } from '../storage.ts';

/** A sender that has vanished closes no connection. */
const SILENCE_MS = 5 * 60_000;
const ROOM_FOR_FIELDS = 2 ** 20;

/** A file that came with the request and is now in storage. */
export interface Upload {
  key: string;
  /** As the sender named it: text to show, never a path. */
  fileName: string;
  bytes: number;
  sha256: string;
  /** Without this call the file is removed when the request ends. */
  keep: () => void;
}

export interface UploadForm {
  fields: Record<string, unknown>;
  upload: Upload;
  removeUnlessKept: () => Promise<void>;
}

/** Streams a multipart body's file into storage, and collects the fields on either side of it. */
export async function receiveUpload(
  request: FastifyRequest,
  { storage, clinicId, maxBytes }: { storage: Storage; clinicId: string; maxBytes: number },
): Promise<UploadForm> {
  if (!request.isMultipart()) throw badInput('file', 'Send the file as multipart/form-data.');
  const tooMuch = tooLarge(`The file is larger than ${maxBytes / 2 ** 20} MB.`);
  if (Number(request.headers['content-length']) > maxBytes + ROOM_FOR_FIELDS) throw tooMuch;
  const fields = new Map<string, unknown>();
  let upload: Upload | undefined;
  let isKept = false;
  const removeUnlessKept = async (): Promise<void> => {
    // If the store is away, the sweep comes back for it.
    if (upload && !isKept) await storage.remove(upload.key).catch(() => undefined);
  };

  async function store({ file, filename = '' }: MultipartFile): Promise<Upload> {
    const hash = createHash('sha256');
    let bytes = 0;
    async function* measured(): AsyncGenerator<Buffer> {
      for await (const chunk of file as AsyncIterable<Buffer>) {
        bytes += chunk.length;
        if (bytes > maxBytes) throw tooMuch;
        hash.update(chunk);
        yield chunk;
      }
    }
    const key = await storage.put(clinicId, measured());
    // A browser escapes these three in a file's name, and nothing else.
    const typedName = filename.replace(/%22|%0D|%0A/g, decodeURIComponent);
    const fileName = typedName.replace(/\p{Cc}/gu, '').slice(-200);
    return { key, fileName, bytes, sha256: hash.digest('hex'), keep: () => (isKept = true) };
  }

  const { socket } = request.raw;
  const usualTimeout = socket.timeout ?? 0;
  socket.setTimeout(SILENCE_MS);
  try {
    for await (const part of request.parts({
      limits: { files: 1, fields: 30, fileSize: maxBytes + 1 },
    })) {
      if (part.type === 'file') upload = await store(part);
      else fields.set(part.fieldname, part.value);
    }
    if (!upload) throw badInput('file', 'Choose a file.');
  } catch (error) {
    await removeUnlessKept();
    // A browser reads no answer until it has sent the whole file, whose length it declares.
    if (request.headers['content-length']) request.raw.unpipe().resume();
    if (error instanceof ApiError || isStorageFailure(error)) throw error;
    throw badInput('file', `The upload could not be read: ${(error as Error).message}.`);
  } finally {
    socket.setTimeout(usualTimeout);
  }
  return { fields: Object.fromEntries(fields), upload, removeUnlessKept };
}
