import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, rename, rm, utimes } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FolderInUse, lockFolder } from './lock.ts';

const HOLD = `const { lockFolder } = await import(${JSON.stringify(new URL('./lock.ts', import.meta.url))});
  await lockFolder(process.argv[1]); console.log('held'); process.stdin.resume();`;

async function hold(folder, env = {}) {
  const holder = spawn(
    process.execPath,
    ['--import=tsx', '--input-type=module', '-e', HOLD, folder],
    {
      env: { ...process.env, ...env },
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  );
  const ended = once(holder, 'exit');
  const kill = () => (holder.kill('SIGKILL'), ended);
  onTestFinished(kill);
  const [said] = await Promise.race([once(holder.stdout, 'data'), ended]);
  expect(String(said)).toBe('held\n');
  return { holder, kill };
}

/** Deeper than a socket's path may be, and locked by a process of its own. */
async function heldFolder() {
  const top = await mkdtemp(join(tmpdir(), 'kinehub-lock-'));
  onTestFinished(() => rm(top, { recursive: true }));
  const folder = join(top, 'deep'.repeat(30));
  await mkdir(folder);
  const setRenewal = (time) => utimes(join(folder, 'database.lock'), time, time);
  return { folder, setRenewal, ...(await hold(folder)) };
}

test('of several that start together after a crash, one takes over without waiting', async () => {
  const { folder, kill, setRenewal } = await heldFolder();
  await kill();
  await setRenewal(new Date('2100-01-01'));
  const tries = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder)));
  const unlocks = tries.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
  for (const unlock of unlocks) await unlock();
  expect(unlocks).toHaveLength(1);
  expect(await readdir(folder, { recursive: true })).toEqual(['database.users']);
});

test('a holder that is only frozen keeps the folder, however old its lock', async () => {
  const { folder, holder, setRenewal } = await heldFolder();
  holder.kill('SIGSTOP');
  await setRenewal(new Date('2000-01-01'));
  await expect(lockFolder(folder)).rejects.toThrow(FolderInUse);
});

test('a holder on another machine is not taken for dead, until its lock lapses', async () => {
  const { folder, kill, setRenewal } = await heldFolder();
  await kill();
  const users = join(folder, 'database.users');
  await rename(join(users, (await readdir(users))[0]), join(users, 'elsewhere'));

  let renewed = Date.parse('2100-01-01');
  let isRenewing = true;
  await setRenewal(new Date(renewed));
  const refusal = lockFolder(folder)
    .catch((error) => error)
    .finally(() => (isRenewing = false));
  while (isRenewing) await setRenewal(new Date((renewed += 1000)));
  expect(await refusal).toBeInstanceOf(FolderInUse);

  await setRenewal(new Date('2000-01-01'));
  await (
    await lockFolder(folder)
  )();
});

test('a holder that can make no socket is not taken for the dead one before it', async () => {
  const { folder, kill, setRenewal } = await heldFolder();
  await kill();
  await setRenewal(new Date('2000-01-01'));
  // Without a temporary folder, no path to this one is short enough.
  await hold(folder, { TMPDIR: join(folder, 'missing'), TSX_DISABLE_CACHE: '1' });
  await expect(lockFolder(folder)).rejects.toThrow(FolderInUse);
});
