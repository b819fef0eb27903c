// The embedded database takes one process at a time, so a running server carries out the
// operator's commands for them. Whoever may open the data folder may use its socket.
import { once } from 'node:events';
import { chmod, mkdir, mkdtemp, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Report } from '../../features/backups/index.ts';
import { inLines } from '../../platform/in-lines.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import type { Platform } from '../../platform/platform.ts';
import { carryOut, type Order } from './commands.ts';

const FOLDER = 'operator';
const SOCKET = 'socket';
const LONGEST_SOCKET_PATH = 100;

/** The server sends a line of JSON for each step of long work, and then one with its answer. */
type Answer = { output: string } | { failure: string };
type Line = Answer | { progress: string };

/** Resolves to the way to stop listening. Call only while holding the data folder's lock. */
export async function takeOrders(platform: Platform): Promise<() => void> {
  const folder = join(platform.config.dataDir, FOLDER);
  await mkdir(folder, { recursive: true });
  await chmod(folder, 0o700);
  await rm(join(folder, SOCKET), { force: true });

  const server = createServer({ allowHalfOpen: true }, (socket) => {
    // The operator pressed Ctrl-C, so nobody is left to tell.
    socket.on('error', () => undefined);
    void answer(platform, socket).then((reply) => socket.end(asLine(reply)));
  });
  await throughShortPath(folder, (path) => once(server.listen(path), 'listening'));
  return () => void server.close();
}

const asLine = (line: Line): string => `${JSON.stringify(line)}\n`;

async function answer(platform: Platform, socket: Socket): Promise<Answer> {
  try {
    const order = JSON.parse(await text(socket.iterator({ destroyOnReturn: false }))) as Order;
    const report: Report = (progress) => void socket.write(asLine({ progress }));
    return { output: await carryOut(platform, order, report) };
  } catch (err) {
    if (err instanceof OperatorError) return { failure: err.message };
    platform.log.error({ err }, 'An operator’s command failed');
    return { failure: 'The running server could not do this. Its log has the cause.' };
  }
}

/** Resolves to what to print, or to undefined if no server is listening in that folder. */
export async function sendOrder(
  dataDir: string,
  order: Order,
  report: Report,
): Promise<string | undefined> {
  const socket = await throughShortPath(join(dataDir, FOLDER), async (path) => {
    const connecting = connect(path);
    await once(connecting, 'connect');
    return connecting;
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ECONNREFUSED') return undefined;
    throw new OperatorError(
      `Cannot reach the server through ${dataDir} (${error.code}). Run this as the user that runs Kinehub.`,
    );
  });
  if (!socket) return undefined;

  for await (const lines of inLines(socket.end(JSON.stringify(order)))) {
    for (const line of lines.map((each) => JSON.parse(each) as Line)) {
      if ('failure' in line) throw new OperatorError(line.failure);
      if ('output' in line) return line.output;
      report(line.progress);
    }
  }
  throw new OperatorError('The server stopped before it answered. Try again.');
}

/** A socket's path may have only about 100 bytes, so a deep folder is reached through a link. */
async function throughShortPath<Result>(
  folder: string,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const path = join(folder, SOCKET);
  if (Buffer.byteLength(path) <= LONGEST_SOCKET_PATH) return use(path);
  const scratch = await mkdtemp(join(tmpdir(), 'kinehub-'));
  try {
    await symlink(folder, join(scratch, FOLDER));
    return await use(join(scratch, FOLDER, SOCKET));
  } finally {
    await rm(scratch, { recursive: true });
  }
}
