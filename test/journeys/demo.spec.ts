import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { caller } from '../support/caller.ts';
import { freePort } from '../support/free-port.ts';
import { BUILT, startServerProcess } from '../support/server-process.ts';
import { heading, logInThrough } from './panel.ts';

const LISTS = {
  Manager: ['team', 'invitations', 'rooms', 'closed-days', 'audit-log'],
  Practitioner: [
    'appointments',
    'services',
    'wait-list',
    'invoices',
    'payments',
    'programmes',
    'programme-requests',
  ],
  Staff: ['clients', 'imports', 'contacts', 'recalls', 'vouchers', 'exercises'],
};

test('the demo prints a login for each role, and none of its lists is empty', async ({ page }) => {
  // The demo is built first, on the embedded database.
  test.slow();
  const folder = await mkdtemp(join(tmpdir(), 'kinehub-demo-'));
  // It must ignore the real installation's database and mail server; nothing listens here.
  const nowhere = `127.0.0.1:${await freePort()}`;
  const settings = {
    DATA_DIR: join(folder, 'data'),
    PORT: await freePort(),
    DATABASE_URL: `postgres://${nowhere}/x`,
    SMTP_URL: `smtp://${nowhere}`,
  };
  const demo = await startServerProcess(BUILT, settings, 'demo');
  try {
    await expect.poll(() => demo.output).toContain('afresh');
    const password = /password: (.+)/.exec(demo.output)[1];
    const emailOf = (role) => new RegExp(`${role} +(\\S+)`).exec(demo.output)[1];

    for (const [role, lists] of Object.entries(LISTS)) {
      const person = caller(
        demo,
        await caller(demo).post('auth/login', { email: emailOf(role), password }),
      );
      expect((await person.get('auth/me')).role).toBe(role.toUpperCase());
      for (const list of lists) expect((await person.get(list)).total, list).toBeGreaterThan(0);
    }
    expect((await caller(demo).get('installation')).mailGoesToOutbox).toBe(true);

    await page.goto(`${demo.url}/calendar?view=week`);
    await logInThrough(page, emailOf('Practitioner'), password);
    await expect(heading(page, 'Log in')).toBeHidden();
    await expect(page.locator('[data-item]').first()).toBeAttached();

    await page.goto(/http\S+\/portal\/sign-in\S+/.exec(demo.output)[0]);
    await page.getByRole('button', { name: 'Continue' }).click();
    await expect(page.getByLabel('Whose portal').getByRole('option')).toHaveCount(2);
  } finally {
    await demo.stop();
    await rm(folder, { recursive: true });
  }
});
