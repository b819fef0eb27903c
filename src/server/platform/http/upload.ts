import { createHash } from 'node:crypto';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { ApiError, badInput, tooLarge } from '../../../shared/errors.ts';
import { StorageError, type Storage } from '../storage.ts';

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
  const fields = new Map<string, unknown>();
  let upload: Upload | undefined;
  let isKept = false;
  const removeUnlessKept = async (): Promise<void> => {
    if (upload && !isKept) await storage.remove(upload.key);
  };

  async function store({ file, filename = '' }: MultipartFile): Promise<Upload> {
    const hash = createHash('sha256');
    let bytes = 0;
    async function* measured(): AsyncGenerator<Buffer> {
      for await (const chunk of file as AsyncIterable<Buffer>) {
        bytes += chunk.length;
        if (bytes > maxBytes) throw tooLarge(`The file is larger than ${maxBytes / 2 ** 20} MB.`);
        hash.update(chunk);
        yield chunk;
      }
    }
    const key = await storage.put(clinicId, measured());
    const fileName = filename.replace(/\p{Cc}/gu, '').slice(-200);
    return { key, fileName, bytes, sha256: hash.digest('hex'), keep: () => (isKept = true) };
  }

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
    // A failure of the disk has a syscall; anything else here is the sender's.
    const isOurs = error instanceof StorageError || 'syscall' in (error as Error);
    if (error instanceof ApiError || isOurs) throw error;
    throw badInput('file', `The upload could not be read: ${(error as Error).message}.`);
  }
  return { fields: Object.fromEntries(fields), upload, removeUnlessKept };
}
