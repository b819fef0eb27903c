import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../../../shared/errors.ts';

const BUILT_PAGES = fileURLToPath(new URL('../../../../dist/web', import.meta.url));

/** A team member's invitation is behind a mailed link too, but belongs to the panel. */
const PORTAL_PAGE = /^\/portal(?!\/invitation(\?|$))([/?]|$)/;

/** Serves the built pages. Any path that is not a file or the API's is the browser's to route. */
export async function servePages(app: FastifyInstance): Promise<void> {
  await app.register(fastifyStatic, {
    root: BUILT_PAGES,
    wildcard: false,
    index: false,
    preCompressed: true,
    globIgnore: ['**/*.{gz,br}', 'assets/**'],
    cacheControl: false,
    setHeaders(response, path) {
      // An asset's name holds a hash of its content.
      const isAsset = /[\\/]assets[\\/]/.test(path.slice(BUILT_PAGES.length));
      response.setHeader('cache-control', isAsset ? 'max-age=31536000, immutable' : 'no-cache');
      // Or a cache on the way could hand brotli to a browser that does not take it.
      response.setHeader('vary', 'accept-encoding');
    },
  });

  // One route for them all, because a route for each of the hundreds would slow the start.
  const folder = join(BUILT_PAGES, 'assets');
  const assets = new Set(existsSync(folder) ? readdirSync(folder) : []);
  app.get<{ Params: { name: string } }>('/assets/:name', ({ params: { name } }, reply) => {
    if (!assets.has(name)) throw notFound('address');
    return reply.sendFile(`assets/${name}`);
  });

  app.setNotFoundHandler((request, reply) => {
    const isPage =
      ['GET', 'HEAD'].includes(request.method) && !/^\/(v1|assets)\//.test(request.url);
    if (!isPage) throw notFound('address');
    return reply.sendFile(PORTAL_PAGE.test(request.url) ? 'portal/index.html' : 'index.html');
  });
}
