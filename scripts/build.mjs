import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync } from 'node:fs';
import { build } from 'vite';

rmSync('dist', { recursive: true, force: true });

// `npm run typecheck` checks the types; a start should not wait for that.
const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.server.json', '--noCheck'];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });
cpSync('src/server/migrations', 'dist/server/migrations', { recursive: true });
chmodSync('dist/server/cli/kinehub.js', 0o755);

await build({ logLevel: 'warn' });
