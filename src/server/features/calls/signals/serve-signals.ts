import { CALL_SOCKET_PATH } from '../../../../shared/calls.ts';
import type { Mount } from '../../../platform/feature.ts';
import { Connection, TRY_AGAIN_LATER } from './connection.ts';
import { CALLS_CHANNEL, type Notice } from './notices.ts';

export const serveSignals: Mount = (app, platform) => {
  const connections = new Set<Connection>();

  function passOn(payload: string): void {
    const notice = JSON.parse(payload) as Notice;
    for (const connection of connections) connection.hear(notice);
  }

  // The browsers then connect again and start afresh, which makes up for a signal that was lost.
  async function dropAll(): Promise<void> {
    await Promise.all([...connections].map((connection) => connection.end(TRY_AGAIN_LATER)));
  }

  app.addHook('onReady', () =>
    platform.database.listen(CALLS_CHANNEL, passOn, () => void dropAll()),
  );
  app.addHook('preClose', dropAll);

  app.get(CALL_SOCKET_PATH, { websocket: true }, (socket) => {
    const connection = new Connection(platform, socket);
    connections.add(connection);
    socket.on('close', () => void connection.end().then(() => connections.delete(connection)));
  });
};
