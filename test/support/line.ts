import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const UNAVAILABLE = 'HTTP/1.1 503 Unavailable\r\nconnection: close\r\ncontent-length: 0\r\n\r\n';

/**
 * A line to one of the test's own servers on loopback, to be used through `url`. Set `fault` to a
 * function of each piece that passes, `{ sent or answered, through }`, which gives what befalls it:
 * 'hang' (the connection falls silent for good), 'cut', 'http 503', or nothing.
 */
export async function openLine(target) {
  const url = new URL(target);
  const { port } = url;
  const sockets = new Set();
  const line = { url: '', fault: undefined };

  const server = createServer((near) => {
    const far = connect(Number(port), '127.0.0.1');
    let isDead = false;
    for (const [from, to, direction] of [
      [near, far, 'sent'],
      [far, near, 'answered'],
    ]) {
      sockets.add(from.setNoDelay());
      from.on('error', () => undefined);
      from.on('close', () => {
        sockets.delete(from);
        if (!isDead || from === near) to.end();
      });
      from.on('data', (piece) => {
        if (isDead) return;
        const fate = line.fault?.({ [direction]: piece, through: near });
        isDead = Boolean(fate);
        if (!fate) to.write(piece);
        else if (fate === 'cut') near.resetAndDestroy();
        else if (fate === 'http 503') near.end(UNAVAILABLE);
      });
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  line.close = async () => {
    for (const socket of sockets) socket.destroy();
    await once(server.close(), 'close');
  };
  url.port = String(server.address().port);
  line.url = url.href.replace(/\/$/, '');
  return line;
}
