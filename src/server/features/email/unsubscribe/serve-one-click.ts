import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Platform } from '../../../platform/platform.ts';
import { ONE_CLICK_PATH, PAGE_PATH } from './links.ts';
import { unsubscribe } from './subscription.ts';

function tokenOf({ query }: FastifyRequest): string {
  const { token } = query as { token?: unknown };
  return typeof token === 'string' ? token : '';
}

/** RFC 8058: a mail program posts a form here, with no cookie, and must not be redirected. */
export function serveOneClick(app: FastifyInstance, platform: Platform): void {
  // The form says only "One-Click", in either of two encodings, so it is not read.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer', bodyLimit: 4096 }, (_request, _body, done) =>
    done(null),
  );
  app.post(ONE_CLICK_PATH, async (request) => ({
    data: await unsubscribe(platform, { token: tokenOf(request) }),
  }));
  // A scanner or a person who opens the address gets the page with the button.
  app.get(ONE_CLICK_PATH, (request, reply) =>
    reply.redirect(`${PAGE_PATH}#${encodeURIComponent(tokenOf(request))}`),
  );
}
