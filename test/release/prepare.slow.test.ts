// The project's own npm scripts, around a build that only counts how often it is run.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/backups.ts';
import { outsideNpm, run } from './checkout.ts';

const COUNTING_BUILD = `import * as fs from 'node:fs';
fs.appendFileSync('builds', '.');
fs.mkdirSync('dist/server/cli', { recursive: true });
fs.writeFileSync('dist/server/cli/kinehub.js', 'console.log("Serving")');`;

async function freshClone() {
  const cwd = await scratchFolder();
  const write = (path, text) => {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  };
  const npm = (...args) =>
    run('npm', ['--offline', '--no-audit', ...args], { cwd, env: outsideNpm() });

  const { name, version, scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const devDependencies = { vite: 'file:tool' };
  write('package.json', JSON.stringify({ name, version, scripts, devDependencies }));
  write('tool/package.json', '{ "name": "vite", "version": "1.0.0" }');
  cpSync('scripts', join(cwd, 'scripts'), { recursive: true });
  write('scripts/build.mjs', COUNTING_BUILD);
  write('src/main.ts', '');
  write('builds', '');
  await npm('install', '--package-lock-only', '--ignore-scripts');
  return { npm, write, builds: () => readFileSync(join(cwd, 'builds'), 'utf8').length };
}

test('a first start installs and builds once, and the next only after a change', async () => {
  const { npm, write, builds } = await freshClone();
  expect(await npm('start')).toMatch(/Installing packages….*Building….*Serving/s);
  expect(await npm('start')).not.toContain('Installing');
  expect(builds()).toBe(1);
  write('src/main.ts', 'changed');
  await npm('start');
  expect(builds()).toBe(2);
});

test('after `npm ci`, nothing is installed or built again', async () => {
  const { npm, builds } = await freshClone();
  await npm('ci');
  expect(builds()).toBe(1);
  for (const command of ['build', 'start'])
    expect(await npm('run', command)).not.toContain('Installing');
  expect(builds()).toBe(1);
});

test('`npm pack` builds once, and an install without the build tools not at all', async () => {
  const { npm, builds } = await freshClone();
  await npm('ci', '--omit=dev');
  expect(builds()).toBe(0);
  await npm('pack');
  expect(builds()).toBe(1);
});
