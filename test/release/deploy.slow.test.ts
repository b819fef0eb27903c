// Neither Docker nor systemd runs these here. Their own tools read them, where they are installed.
import { spawnSync } from 'node:child_process';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConfig } from '../../src/server/platform/config.ts';
import { scratchFolder } from '../support/backups.ts';
import { run } from './checkout.ts';

const lacks = (program) => Boolean(spawnSync(program, ['--version']).error);

test.skipIf(lacks('docker-compose'))('Compose gives Kinehub settings that it takes', async () => {
  const cwd = await scratchFolder();
  await cp('deploy/compose.yaml', join(cwd, 'compose.yaml'));
  await writeFile(join(cwd, '.env'), 'KINEHUB_DOMAIN=clinic.example.test\nPOSTGRES_PASSWORD=pw\n');
  const { services } = JSON.parse(
    await run('docker-compose', ['config', '--format=json'], { cwd }),
  );

  expect(readConfig(services.kinehub.environment)).toMatchObject({
    publicUrl: 'https://clinic.example.test',
    databaseUrl: 'postgres://kinehub:pw@postgres/kinehub',
    backup: { nightly: true },
  });
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['caddy']);
});

test.skipIf(lacks('systemd-analyze'))('systemd finds no fault in the unit', async () => {
  const file = join(await scratchFolder(), 'kinehub.service');
  const unit = await readFile('deploy/kinehub.service', 'utf8');
  // It insists that the program exists.
  await writeFile(file, unit.replace(/(?<=^ExecStart=)\S+/m, process.execPath));
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', file], { encoding: 'utf8' });
  // An unknown setting is only warned of.
  expect(stderr).not.toContain('kinehub.service');
  expect(status).toBe(0);
});
