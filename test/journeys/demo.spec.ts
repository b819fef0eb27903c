import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mayOpen } from '../../src/web/panel/shell/access.ts';
import * as panel from '../../src/web/panel/shell/screens.ts';
import * as portal from '../../src/web/portal/shell/screens.ts';
import { caller } from '../support/caller.ts';
import { freePort } from '../support/free-port.ts';
import { portalLogin } from '../support/portal.ts';
import { BUILT, startServerProcess } from '../support/server-process.ts';
import { addressesOf, panelExamples, portalExamples, publicExamples } from './demo-addresses.ts';
import { test as base, expect, keepTokens } from './fixtures.ts';
import { inspector } from './inspect-screens.ts';
import { heading, logInThrough } from './panel.ts';
import { keepPortalTokens } from './portal.ts';

const LISTS = {
  manager: ['team', 'invitations', 'rooms', 'closed-days', 'audit-log'],
  practitioner: [
    'appointments',
    'services',
    'wait-list',
    'invoices',
    'payments',
    'programmes',
    'programme-requests',
  ],
  staff: ['clients', 'imports', 'contacts', 'recalls', 'vouchers', 'exercises'],
};

const printedLogin = ({ output }, role) => ({
  email: new RegExp(`^ +${role} +(\\S+)`, 'im').exec(output)[1],
  password: /password: (.+)/.exec(output)[1],
});

const test = base.extend({
  /** The demo, which is built first, on the embedded database. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'kinehub-demo-'));
      // It must ignore the real installation's database and mail server; nothing listens here.
      const nowhere = `127.0.0.1:${await freePort()}`;
      const settings = {
        DATA_DIR: join(folder, 'data'),
        PORT: await freePort(),
        DATABASE_URL: `postgres://${nowhere}/x`,
        SMTP_URL: `smtp://${nowhere}`,
        RATE_LIMITS: 'off',
      };
      const demo = await startServerProcess(BUILT, settings, 'demo');
      try {
        await expect.poll(() => demo.output).toContain('afresh');
        await use(Object.assign(demo, { dataDir: `${settings.DATA_DIR}-demo` }));
      } finally {
        await demo.stop();
        await rm(folder, { recursive: true });
      }
    },
    { scope: 'worker', timeout: 1_080_000 },
  ],
  /** A caller for each login that the demo prints. */
  people: [
    async ({ site }, use) => {
      const people = {};
      for (const role of Object.keys(LISTS))
        people[role] = caller(
          site,
          await caller(site).post('auth/login', printedLogin(site, role)),
        );
      const { email } = printedLogin(site, 'client');
      const { items } = await people.staff.get('clients', { search: email });
      await use({ ...people, client: await portalLogin(site, people, items[0].id, email) });
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});

test('the demo prints a login for each role, and none of its lists is empty', async ({
  page,
  site,
}) => {
  for (const [role, lists] of Object.entries(LISTS)) {
    const person = caller(site, await caller(site).post('auth/login', printedLogin(site, role)));
    expect((await person.get('auth/me')).role).toBe(role.toUpperCase());
    for (const list of lists) expect((await person.get(list)).total, list).toBeGreaterThan(0);
  }
  expect((await caller(site).get('installation')).mailGoesToOutbox).toBe(true);

  const { email, password } = printedLogin(site, 'practitioner');
  await page.goto('/calendar?view=week');
  await logInThrough(page, email, password);
  await expect(heading(page, 'Log in')).toBeHidden();
  await expect(page.locator('[data-item]').first()).toBeAttached();

  await page.goto(/http\S+\/portal\/sign-in\S+/.exec(site.output)[0]);
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByLabel('Whose portal').getByRole('option')).toHaveCount(2);
});

test.describe('every route loads, passes axe in both themes and fits a phone', () => {
  test.slow();

  test('in the panel', async ({ page, people }) => {
    const { inspect, problems } = inspector(page);
    const all = addressesOf(panel.PANEL_SCREENS, await panelExamples(people));
    const standing = { role: 'PRACTITIONER', approvalStatus: 'APPROVED' };
    const isPractitioners = (address) => mayOpen(standing, address.split('?')[0]);

    // Each role has a dashboard of its own.
    const tours = {
      practitioner: [...all.filter(isPractitioners), '/404'],
      manager: ['/', ...all.filter((address) => !isPractitioners(address))],
      staff: ['/'],
    };
    for (const [role, addresses] of Object.entries(tours)) {
      await keepTokens(page, people[role]);
      await inspect(addresses);
    }
    expect(problems).toEqual([]);
  });

  test('in the portal', async ({ page, people }) => {
    const { inspect, problems } = inspector(page);
    await keepPortalTokens(page, people.client);
    await inspect(addressesOf(portal.OWN_SCREENS, await portalExamples(people), '/portal'));
    expect(problems).toEqual([]);
  });

  test('without a login', async ({ page, site, people }) => {
    const { inspect, problems } = inspector(page);
    const examples = await publicExamples(site, people);
    const signIn = /\/portal\/sign-in\S+/.exec(site.output)[0];
    await inspect(addressesOf(panel.PUBLIC_SCREENS, examples));
    // Each names its clinic, which a page reads once, as it opens.
    for (const address of [
      ...addressesOf(portal.PUBLIC_SCREENS, examples, '/portal'),
      signIn.replace(/\/sign-in|#.*/g, ''),
      signIn,
    ])
      await inspect([address]);
    expect(problems).toEqual([]);
  });
});
