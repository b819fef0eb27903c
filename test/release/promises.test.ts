import { describe, expect, test } from 'vitest';
import { VERSION } from '../../src/server/platform/version.ts';
import { breakingChanges } from './breaking-changes.ts';
import { migrationChecksums, presentDocument, readFixture, RELEASES } from './fixtures.ts';

const document = presentDocument();

test('this release has its fixtures, from `npm run freeze`', () => {
  expect(RELEASES).toContain(VERSION);
});

describe.each(RELEASES)('since %s', (release) => {
  test('the API has only grown', () => {
    expect(breakingChanges(readFixture(release, 'openapi.json.br'), document)).toEqual([]);
  });

  test('no migration has changed, and none has been put before its last', () => {
    const released = Object.entries(readFixture(release, 'migrations.json'));
    expect(Object.entries(migrationChecksums()).slice(0, released.length)).toEqual(released);
  });
});

test('each operation has a name of its own, its path’s parameters, and one path', () => {
  const names = [];
  for (const [path, methods] of Object.entries(document.paths)) {
    for (const { operationId, parameters } of Object.values(methods)) {
      expect(operationId).toMatch(/^\w+$/);
      names.push(operationId);
      const inPath = parameters.filter((each) => each.in === 'path' && each.required);
      expect(inPath.map(({ name }) => `{${name}}`).sort(), path).toEqual(
        (path.match(/{\w+}/g) ?? []).sort(),
      );
    }
  }
  // OpenAPI forbids two paths that differ only in their parameters' names.
  const shapes = Object.keys(document.paths).map((path) => path.replace(/{\w+}/g, '{}'));
  for (const list of [names, shapes])
    expect(list.filter((each, index) => list.indexOf(each) !== index)).toEqual([]);
});
