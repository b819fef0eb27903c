import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { routes } from '../../src/server/features.ts';
import { openApiDocument } from '../../src/server/platform/http/openapi.ts';

export const FIXTURES = 'test/release/fixtures';
const MIGRATIONS = 'src/server/migrations';

export const RELEASES = existsSync(FIXTURES)
  ? readdirSync(FIXTURES).filter((name) => /^\d+\.\d+\.\d+$/.test(name))
  : [];

export function readFixture(release, name) {
  const bytes = readFileSync(join(FIXTURES, release, name));
  const content = name.endsWith('.br') ? brotliDecompressSync(bytes) : bytes;
  return name.includes('.json') ? JSON.parse(content.toString()) : content;
}

export const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** A checkout on Windows may have other line ends. */
export const migrationChecksums = () =>
  Object.fromEntries(
    readdirSync(MIGRATIONS)
      .sort()
      .map((name) => [
        name,
        sha256(readFileSync(join(MIGRATIONS, name), 'utf8').replaceAll('\r\n', '\n')),
      ]),
  );

/** As `/v1/openapi.json` sends it. */
export const presentDocument = () =>
  JSON.parse(JSON.stringify(openApiDocument(routes.map(({ endpoint }) => endpoint))));
