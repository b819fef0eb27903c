// Runs the server from source, restarting on a change, behind Vite's reloading pages.
import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const port = Number(process.env.PORT ?? 3000);
const apiPort = port + 1;
const command = process.argv[2] ?? 'serve';

const api = spawn(
  process.execPath,
  [
    'node_modules/tsx/dist/cli.mjs',
    'watch',
    '--clear-screen=false',
    'src/server/cli/kinehub.ts',
    command,
  ],
  {
    stdio: 'inherit',
    env: { ...process.env, PORT: String(apiPort), PUBLIC_URL: `http://127.0.0.1:${port}` },
  },
);
api.on('exit', (code) => process.exit(code ?? 1));
process.on('SIGTERM', () => api.kill());

const proxy = { '/v1': { target: `http://127.0.0.1:${apiPort}`, ws: true } };
const pages = await createServer({ server: { host: '127.0.0.1', port, strictPort: true, proxy } });
await pages.listen();
console.log(`Open http://127.0.0.1:${port} for pages that reload as you edit.`);
