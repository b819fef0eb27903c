import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

// Below the range from which systems give outgoing connections their ports, since one of those
// could take the port before its server starts. Each process keeps to a slice of its own.
const SLICE = 100;
const FIRST = 20_000 + (process.pid % 120) * SLICE;
let turn = randomInt(SLICE);

export async function freePort() {
  for (let tries = 0; tries < SLICE; tries += 1) {
    const port = FIRST + (turn++ % SLICE);
    const server = createServer().listen(port, '127.0.0.1');
    const isFree = await once(server, 'listening').then(
      () => true,
      () => false,
    );
    if (!isFree) continue;
    await once(server.close(), 'close');
    return port;
  }
  throw new Error(`No port is free from ${FIRST} on`);
}
