import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A receiver of webhooks on loopback. It answers with `status`, and keeps what it was sent. */
export async function startReceiver() {
  const receiver = { status: 204, headers: { location: '/elsewhere' }, requests: [] };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    receiver.requests.push({
      path: request.url,
      headers: request.headers,
      body,
      ...JSON.parse(body),
    });
    response.writeHead(receiver.status, receiver.headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return Object.assign(receiver, {
    port,
    url: `http://127.0.0.1:${port}/hook`,
    stop: () => new Promise((closed) => server.close(closed).closeAllConnections()),
  });
}
