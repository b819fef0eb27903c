import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import { ApiError } from '../../../shared/errors.ts';
import { can, type Standing } from '../../../shared/permissions.ts';
import { LIVE_NOT_SIGNED_IN, TOPICS, type LiveMessage } from '../../../shared/topics.ts';
import { CHANGES_CHANNEL, inTransaction, type Change } from '../context.ts';
import type { Platform } from '../platform.ts';
import type { Authenticate } from './route.ts';

const TOKEN_WAIT_MS = 10_000;
const CHECK_EVERY_MS = 30_000;
const TRY_AGAIN_LATER = 1013;

interface Listener {
  socket: WebSocket;
  standing: Standing;
}

/**
 * /v1/live: a WebSocket whose first message is an access token. From then on it hears which
 * topics have changed in that clinic. It never carries a record.
 */
export async function serveLiveEvents(
  app: FastifyInstance,
  platform: Platform,
  authenticate: Authenticate,
): Promise<void> {
  const listenersByClinic = new Map<string, Set<Listener>>();
  const send = (socket: WebSocket, message: LiveMessage): void =>
    socket.send(JSON.stringify(message));

  function passOn(payload: string): void {
    const change = JSON.parse(payload) as Change;
    for (const { socket, standing } of listenersByClinic.get(change.clinicId) ?? []) {
      const topics = change.topics.filter((topic) => can(standing, TOPICS[topic]));
      if (topics.length > 0) send(socket, { type: 'changed', topics });
    }
  }

  // A browser refetches when it reconnects, which makes up for whatever was missed.
  const dropAll = (): void =>
    app.websocketServer.clients.forEach((socket) => socket.close(TRY_AGAIN_LATER));
  await platform.database.listen(CHANGES_CHANNEL, passOn, dropAll);

  async function join(socket: WebSocket, accessToken: string): Promise<void> {
    const admit = authenticate(platform, accessToken);
    const { actor, clinic } = await inTransaction(platform, admit);
    if (socket.readyState !== socket.OPEN) return;

    const listener = { socket, standing: actor };
    const listeners = listenersByClinic.get(clinic.id) ?? new Set();
    listenersByClinic.set(clinic.id, listeners.add(listener));

    let hasAnswered = true;
    const check = setInterval(() => {
      if (!hasAnswered) return socket.terminate();
      hasAnswered = false;
      socket.ping();
      inTransaction(platform, admit).then(
        (ctx) => (listener.standing = ctx.actor),
        (error: unknown) => refuse(socket, error),
      );
    }, CHECK_EVERY_MS);
    socket.on('pong', () => (hasAnswered = true));
    socket.on('close', () => {
      clearInterval(check);
      listeners.delete(listener);
    });
    send(socket, { type: 'ready' });
  }

  app.get('/v1/live', { websocket: true }, (socket) => {
    const tooLate = setTimeout(() => socket.close(LIVE_NOT_SIGNED_IN), TOKEN_WAIT_MS).unref();
    socket.once('message', (accessToken: Buffer) => {
      clearTimeout(tooLate);
      join(socket, accessToken.toString()).catch((error: unknown) => refuse(socket, error));
    });
  });
}

function refuse(socket: WebSocket, error: unknown): void {
  socket.close(error instanceof ApiError ? LIVE_NOT_SIGNED_IN : TRY_AGAIN_LATER);
}
