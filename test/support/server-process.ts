import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const BUILT = ['dist/server/cli/kinehub.js'];

/** Runs a `kinehub` command as its own process. */
export function runKinehub(program, args, settings) {
  const child = spawn(process.execPath, [...program, ...args], {
    env: { ...process.env, TZ: 'Asia/Tokyo', ...settings },
  });
  const run = { output: '', exited: once(child, 'close').then(([code]) => code), child };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (run.output += text));
  return run;
}

/** Resolves once the server listens. `stop` resolves to its exit code. */
export async function startServerProcess(program, settings, command = 'serve') {
  const run = runKinehub(program, [command], settings);
  const url = await new Promise((resolve, reject) => {
    run.child.stdout.on('data', function look() {
      const [, address] = /running at (\S+)\n/.exec(run.output) ?? [];
      if (!address) return;
      run.child.stdout.off('data', look);
      resolve(address);
    });
    run.exited.then(() => reject(new Error(`The server did not start:\n${run.output}`)));
  });
  const stop = (signal = 'SIGTERM') => {
    run.child.kill(signal);
    return run.exited;
  };
  return Object.assign(run, { url, dataDir: settings.DATA_DIR, stop });
}
