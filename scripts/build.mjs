import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { createBuilder } from 'vite';

rmSync('dist', { recursive: true, force: true });

// `npm run typecheck` checks the types; a start should not wait for that.
const tsc = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.server.json', '--noCheck'];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });
cpSync('src/server/migrations', 'dist/server/migrations', { recursive: true });
chmodSync('dist/server/cli/kinehub.js', 0o755);

await (await createBuilder({ logLevel: 'warn' })).buildApp();

// The server sends these to browsers that take them.
const texts = readdirSync('dist/web', { recursive: true }).filter((name) =>
  /\.(js|css|html|svg|txt)$/.test(name),
);
await Promise.all(
  texts.map(async (name) => {
    const path = `dist/web/${name}`;
    const text = readFileSync(path);
    writeFileSync(`${path}.gz`, await promisify(gzip)(text, { level: 9 }));
    // The best quality is slow, and pays only on the few large files.
    const params = { [constants.BROTLI_PARAM_QUALITY]: text.length > 250_000 ? 11 : 9 };
    writeFileSync(`${path}.br`, await promisify(brotliCompress)(text, { params }));
  }),
);
