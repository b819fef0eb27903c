import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

rmSync('dist', { recursive: true, force: true });

// `npm run typecheck` checks the types; a start should not wait for that.
const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.server.json', '--noCheck'];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });
cpSync('src/server/migrations', 'dist/server/migrations', { recursive: true });
chmodSync('dist/server/cli/kinehub.js', 0o755);

await build({ logLevel: 'warn' });

// The server sends these to browsers that take gzip.
for (const name of readdirSync('dist/web/assets').filter((name) => /\.(js|css)$/.test(name))) {
  const path = `dist/web/assets/${name}`;
  writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
}
