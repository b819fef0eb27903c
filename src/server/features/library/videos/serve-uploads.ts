import { randomUUID } from 'node:crypto';
import { ERRORS, MemoryLocker, Server } from '@tus/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { VIDEO_TOO_LARGE, VIDEO_UPLOADS_PATH } from '../../../../shared/contract/videos.ts';
import { forbidden, tooLarge, type ErrorBody } from '../../../../shared/errors.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { can } from '../../../../shared/permissions.ts';
import { inClinic, inTransaction } from '../../../platform/context.ts';
import type { Mount } from '../../../platform/feature.ts';
import { bearerToken } from '../../../platform/http/bearer-token.ts';
import { errorBody } from '../../../platform/http/error-body.ts';
import { UploadStore, type Uploader } from './upload-store.ts';

/** The tus protocol. Each request brings its own token, so an upload outlives any one of them. */
export const serveUploads: Mount = (app, platform, authenticate) => {
  // It only hurries a stalled request to its end. `addPart` is what keeps the parts in order.
  const locker = new MemoryLocker();

  async function admitUploader(request: FastifyRequest): Promise<Uploader> {
    const accessToken = bearerToken(request);
    const { actor, clinic } = await inTransaction(platform, authenticate(platform, accessToken));
    if (!can(actor, 'library.write')) throw forbidden('Your role does not allow this.');
    const inside = { clinicId: clinic.id, actorId: actor.membershipId };
    return {
      storage: platform.storage,
      clinic,
      transaction: (work) => inClinic(platform, inside, (ctx) => work({ ...ctx, actor })),
    };
  }

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const datastore = new UploadStore(await admitUploader(request));
    const tus = new Server({
      path: VIDEO_UPLOADS_PATH,
      datastore,
      locker,
      maxSize: LIMITS.videoBytes,
      relativeLocation: true,
      allowedOrigins: () => false,
      namingFunction: () => randomUUID(),
      async onIncomingRequest({ method }, id) {
        if (method !== 'POST') await datastore.getUpload(id);
      },
      onResponseError(_request, err) {
        const body = refusalOf(err);
        if (body.statusCode >= 500) {
          platform.log.error({ err }, 'A request failed');
          // A browser reads no answer until it has sent the whole part.
          request.raw.unpipe().resume();
        }
        return { status_code: body.statusCode, body: JSON.stringify(body) };
      },
    });
    reply.hijack();
    await tus.handle(request.raw, reply.raw);
  }

  // The body is left unread, for tus to stream.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  app.route({ method: ['POST', 'OPTIONS'], url: VIDEO_UPLOADS_PATH, handler });
  app.route({ method: ['HEAD', 'PATCH', 'DELETE'], url: `${VIDEO_UPLOADS_PATH}/:id`, handler });
};

function refusalOf(error: Error | { status_code: number; body: string }): ErrorBody {
  if (error === ERRORS.ERR_MAX_SIZE_EXCEEDED) return tooLarge(VIDEO_TOO_LARGE).body;
  if (!('status_code' in error)) return errorBody(error);
  // tus answers an extension that is not offered with a 501, but the mistake is the sender's.
  const statusCode = error.status_code === 501 ? 400 : error.status_code;
  return { statusCode, code: 'UPLOAD_REFUSED', message: error.body.trim() };
}
