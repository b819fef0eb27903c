import { Worker, type WorkerOptions } from 'node:worker_threads';

/**
 * Starts a module on its own thread. Pass `new URL('./name', import.meta.url)`, with no extension:
 * it is .js once built, and .ts when run from source, where the thread needs its own loader.
 */
export function startWorker(module: URL, options: WorkerOptions = {}): Worker {
  if (import.meta.url.endsWith('.js')) return new Worker(new URL(`${module.href}.js`), options);
  const source = JSON.stringify(`${module.href}.ts`);
  const bootstrap = `import('tsx/esm/api').then((tsx) => (tsx.register(), import(${source})))`;
  return new Worker(bootstrap, { ...options, eval: true, execArgv: [] });
}
