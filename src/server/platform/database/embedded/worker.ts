// PGlite blocks the thread that it runs on, so it has this one to itself.
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import { DurableFS, durableStartParams } from './durable-fs.ts';
import { extensions } from './extensions.ts';
import { prepareFolder } from './folder.ts';
import { isGoodbye, isStartUp, messagesIn, type FromWorker, type ToWorker } from './protocol.ts';

const post = (message: FromWorker): void => parentPort?.postMessage(message);
const folder = workerData as string;

await prepareFolder(folder);
const postgres = await PGlite.create({
  fs: new DurableFS(folder),
  // The buffers take their memory from the start. The system's own file cache stands behind them.
  startParams: [...durableStartParams, '-c', 'shared_buffers=64MB'],
  extensions,
  onStderr(line) {
    // After one of these, such as a full disk, the next query would hang.
    if (/^(\S+ \S+ \S+ \[\d+\] )?(PANIC|FATAL): /.test(line))
      post({ type: 'failed', reason: line });
    return true;
  },
});

async function handle(request: ToWorker): Promise<void> {
  if (request.type === 'close') {
    await postgres.close();
    process.exit(0);
  }
  const replies: Uint8Array[] = [];
  for (const message of messagesIn(request.bytes)) {
    if (isGoodbye(message)) continue;
    if (isStartUp(message)) {
      // There is one session underneath, so a new connection would inherit the last one's state.
      await postgres.exec('rollback');
      await postgres.exec('discard all');
    }
    // `execProtocolRaw` would also parse every row, and keep it for good.
    await postgres.execProtocolRawStream(message, {
      syncToFs: false,
      // Copied, because PGlite writes its next reply over this one.
      onRawData: (bytes) => replies.push(Buffer.from(bytes)),
    });
  }
  post({ type: 'reply', connection: request.connection, bytes: Buffer.concat(replies) });
}

let queue = Promise.resolve();
parentPort?.on('message', (request: ToWorker) => {
  queue = queue
    .then(() => handle(request))
    .catch((error: unknown) => post({ type: 'failed', reason: String(error) }));
});
post({ type: 'ready' });
