import type { Readable } from 'node:stream';
import { DataStore, Upload } from '@tus/server';
import { Id } from '../../../../shared/contract/fields.ts';
import { notFound } from '../../../../shared/errors.ts';
import { takeBackFile } from '../../../platform/discard-files.ts';
import type { Scope } from '../../../platform/http/route.ts';
import { addPart } from './add-part.ts';
import { removeVideo } from './remove-video.ts';
import { startUpload } from './start-upload.ts';

export type Uploader = Pick<Scope, 'storage' | 'clinic' | 'transaction'>;

/** One member's uploads, as tus sees them. Their state is in the database, their parts in storage. */
export class UploadStore extends DataStore {
  readonly #scope: Uploader;

  constructor(scope: Uploader) {
    super();
    this.#scope = scope;
    this.extensions = ['creation', 'termination'];
  }

  override async create(upload: Upload): Promise<Upload> {
    await this.#scope.transaction((ctx) => startUpload(ctx, upload));
    return upload;
  }

  override async getUpload(id: string): Promise<Upload> {
    if (!Id.safeParse(id).success) throw notFound('upload');
    const { uploadBytes, receivedBytes, status } = await this.#scope.transaction(({ db, actor }) =>
      db
        .selectFrom('videos')
        .select(['uploadBytes', 'receivedBytes', 'status'])
        .where('id', '=', id)
        .where('uploaderId', '=', actor.membershipId)
        .executeTakeFirstOrThrow(() => notFound('upload')),
    );
    if (status === 'FAILED' && receivedBytes < uploadBytes) throw notFound('upload');
    return new Upload({ id, size: uploadBytes, offset: receivedBytes });
  }

  /** When a connection drops, tus ends the stream early, so what did arrive is kept. */
  override async write(content: Readable, id: string, offset: number): Promise<number> {
    const { storage, clinic, transaction } = this.#scope;
    let bytes = 0;
    async function* counted(): AsyncGenerator<Buffer> {
      // Were the stream destroyed when the store fails, tus would blame the sender.
      const chunks = content.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>;
      for await (const chunk of chunks) {
        bytes += chunk.length;
        yield chunk;
      }
    }
    const key = await storage.put(clinic.id, counted());
    try {
      if (bytes > 0) await transaction((ctx) => addPart(ctx, id, offset, { key, bytes }));
      else await storage.remove(key);
    } catch (error) {
      await takeBackFile(storage, key, error);
      throw error;
    }
    return offset + bytes;
  }

  override async remove(id: string): Promise<void> {
    await this.#scope.transaction(async (ctx) => {
      await removeVideo(ctx, { id });
      await ctx.announce(['library']);
    });
  }
}
