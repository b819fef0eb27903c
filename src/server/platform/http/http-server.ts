import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import rateLimit from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { tooFast } from '../../../shared/errors.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Mount } from '../feature.ts';
import type { Platform } from '../platform.ts';
import { Download, sendDownload } from './download.ts';
import { errorBody } from './error-body.ts';
import { floodCounts } from './flood-counts.ts';
import { serveHealth } from './health.ts';
import { JsonText, sendJsonText } from './json-text.ts';
import { serveLiveEvents } from './live.ts';
import { openApiDocument } from './openapi.ts';
import { servePages } from './pages.ts';
import { serveReference } from './reference/serve-reference.ts';
import type { Authenticate, Route } from './route.ts';
import { runRoute } from './run-route.ts';
import { serveStoredFiles } from './stored-files.ts';

export async function createHttpServer(
  platform: Platform,
  { routes, mounts }: { routes: Route[]; mounts: Mount[] },
  authenticate: Authenticate,
): Promise<FastifyInstance> {
  const { config, log } = platform;

  function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const body = errorBody(error);
    if (body.statusCode >= 500) log.error({ err: error, request: request.id }, 'A request failed');
    const { retryAfterSeconds } = (body.details ?? {}) as { retryAfterSeconds?: number };
    if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
    void reply.code(body.statusCode).type('application/json').send(body);
  }

  const app = fastify({
    bodyLimit: LIMITS.jsonBodyBytes,
    trustProxy: config.trustProxy,
    frameworkErrors: sendError,
    routerOptions: { maxParamLength: 500 },
    schemaController: { compilersFactory: { buildValidator: unused, buildSerializer: unused } },
  });
  app.setErrorHandler(sendError);
  acceptEmptyJsonBodies(app);
  await protect(app, platform);
  await app.register(multipart);
  await app.register(websocket, { options: { maxPayload: 4096 } });

  // The route's pattern is logged, not the address: a query or a token in a path is private.
  app.addHook('onResponse', async ({ id, method, routeOptions: { url } }, reply) => {
    if (!url?.startsWith('/v1/')) return;
    const ms = Math.round(reply.elapsedTime);
    log.info({ request: id, method, route: url, status: reply.statusCode, ms });
  });

  for (const route of routes) {
    const { method, path, message, download = '' } = route.endpoint;
    app.route({
      method,
      url: `/v1/${path}`,
      async handler(request, reply) {
        reply.header('cache-control', 'no-store');
        const data = await runRoute(platform, authenticate, route, request);
        if (data instanceof JsonText) return sendJsonText(reply, data);
        return data instanceof Download ? sendDownload(reply, data, download) : { message, data };
      },
    });
  }

  for (const mount of mounts) {
    await app.register((scope, _options, done) => {
      mount(scope, platform, authenticate);
      done();
    });
  }
  serveStoredFiles(app, platform);

  const endpoints = routes.map(({ endpoint }) => endpoint);
  serveReference(app, endpoints);
  let openApi: object | undefined;
  app.get('/v1/openapi.json', () => (openApi ??= openApiDocument(endpoints)));
  serveHealth(app, platform);
  await serveLiveEvents(app, platform, authenticate);
  await servePages(app);
  return app;
}

/** The contract's zod schemas do this work, and Fastify's own compilers are slow to load. */
function unused(): never {
  throw new Error('A route takes its schemas from the contract');
}

/** Many clients send a JSON content type with every request, body or not. */
function acceptEmptyJsonBodies(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => (body === '' ? done(null, {}) : void parse(request, body, done)),
  );
}

async function protect(app: FastifyInstance, platform: Platform): Promise<void> {
  const { config } = platform;
  await app.register(helmet, {
    strictTransportSecurity: config.publicUrl.startsWith('https:') && { includeSubDomains: false },
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        // Ant Design writes its styles at run time.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        mediaSrc: ["'self'", 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
  });
  if (!config.rateLimits) return;
  await app.register(rateLimit, {
    store: floodCounts(platform),
    max: LIMITS.requestsPerMinute,
    timeWindow: 60_000,
    allowList: (request) => !request.routeOptions.url?.startsWith('/v1/'),
    errorResponseBuilder: (_request, { ttl }) => tooFast(Math.ceil(ttl / 1000)),
  });
}
