import { newUser } from '../support/accounts.ts';
import { signUp } from '../support/clinic.ts';
import { expect, expectAccessible, openAs, test } from './fixtures.ts';
import {
  button,
  field,
  heading,
  holdRequests,
  liveConnection,
  menuEntries,
  menuEntry,
  sidebar,
  toast,
} from './panel.ts';

const expand = (page) => button(page, 'Expand the sidebar').click();
const MENU = {
  Dashboard: [],
  'Team Management': ['Practitioners', 'Staff', 'Manager'],
  Calendar: [],
  Appointments: ['List', 'Services'],
  Programmes: ['Requests', 'Categories'],
  Clients: [],
  Messages: [],
  'Video Library': ['Public', 'Private'],
  'Invoices & Payments': ['Client Invoices', 'Client Payments'],
  Email: [],
  Vouchers: [],
  Reports: [],
  Account: [],
  Logout: [],
};
const without = (...hidden) => Object.keys(MENU).filter((entry) => !hidden.includes(entry));

test.describe('the sidebar', () => {
  test('starts collapsed as "KH", opens to 250px as "Kinehub" over the clinic’s name, and collapses below 991.98px', async ({
    page,
    clinic,
  }) => {
    await openAs(page, clinic.manager, '/');
    await expect(sidebar(page).getByText('KH', { exact: true })).toBeVisible();
    await expand(page);
    await expect(sidebar(page)).toHaveCSS('width', '250px');
    await expect(sidebar(page)).toContainText(/^KinehubHarbour Physio/);
    await page.setViewportSize({ width: 992, height: 800 });
    await expectAccessible(page);
    await expect(sidebar(page)).toHaveCSS('width', '250px');
    await page.setViewportSize({ width: 991, height: 800 });
    await expect(sidebar(page)).toHaveCSS('width', '80px');
  });

  for (const [role, entries] of Object.entries({
    MANAGER: ['Dashboard', 'Team Management', 'Account', 'Logout'],
    PRACTITIONER: without('Team Management'),
    STAFF: without('Team Management', 'Invoices & Payments', 'Email', 'Reports'),
  })) {
    test(`shows ${role} its own entries in order, with Logout as a danger item`, async ({
      page,
      clinic,
    }) => {
      await openAs(page, clinic[role.toLowerCase()] ?? (await clinic.hire(role)), '/');
      await expand(page);
      await expect(menuEntries(page)).toHaveText(entries);
      await expect(menuEntry(page, 'Logout')).toHaveClass(/item-danger/);
      const parents = entries.filter((entry) => MENU[entry].length > 0);
      for (const parent of parents) await menuEntry(page, parent).click();
      await expect(sidebar(page).locator('.ant-menu-sub a')).toHaveText(
        parents.flatMap((parent) => MENU[parent]),
      );
    });
  }

  test('selects the entry of the current path, and opens the submenu of its first segment', async ({
    page,
    clinic,
  }) => {
    const { id } = await clinic.practitioner.post('clients', { firstName: 'Ada' });
    const selected = sidebar(page).locator('.ant-menu-item-selected');
    await openAs(page, clinic.practitioner, '/appointments/services');
    await expand(page);
    await expect(selected).toHaveText(['Services']);
    await expect(sidebar(page).getByRole('menuitem', { expanded: true })).toHaveText([
      'Appointments',
    ]);
    await page.goto(`/clients/${id}`);
    await expect(selected).toHaveText(['Clients']);
  });

  test('collapsed, highlights the current section, and names a submenu on hover', async ({
    page,
    clinic,
  }) => {
    const clear = 'rgba(0, 0, 0, 0)';
    await openAs(page, clinic.practitioner, '/appointments/wait-list');
    await expect(menuEntry(page, 'Appointments')).not.toHaveCSS('background-color', clear);
    await expect(menuEntry(page, 'Programmes')).toHaveCSS('background-color', clear);
    await menuEntry(page, 'Appointments').hover();
    const popup = page.locator('.ant-menu-submenu-popup:visible');
    await expect(popup).toContainText('Appointments');
    await expect(menuEntry(page, 'Appointments')).not.toHaveCSS('background-color', clear);
    await popup.getByRole('link', { name: 'Services' }).click();
    await expect(page).toHaveURL('/appointments/services');
  });

  test('has a badge on Messages only when the unread count is not zero', async ({
    page,
    clinic,
  }) => {
    const jo = await clinic.hire('STAFF');
    await Promise.all([liveConnection(page), openAs(page, clinic.practitioner, '/')]);
    await expect(menuEntry(page, 'Messages')).toHaveText('Messages');
    const write = (text) => jo.post(`colleagues/${clinic.practitioner.id}/messages`, { text });
    await write('Your next client is early');
    const last = await write('And has brought cake');
    await expect(menuEntry(page, 'Messages').getByTitle('2')).toBeVisible();
    await clinic.practitioner.post(`messages/${last.id}/read`, {});
    await expect(menuEntry(page, 'Messages')).toHaveText('Messages');
  });
});

test.describe('the guard', () => {
  test('renders nothing until the profile has loaded', async ({ page, clinic }) => {
    const release = await holdRequests(page, '**/v1/auth/me');
    await Promise.all([page.waitForRequest('**/v1/auth/me'), openAs(page, clinic.manager, '/')]);
    await expect(page.locator('body')).toHaveText('', { useInnerText: true });
    release();
    await expect(heading(page, 'Dashboard')).toBeVisible();
  });

  test('sends STAFF from /reports, /clientsX and /account/clinic-details to /404', async ({
    page,
    clinic,
  }) => {
    await openAs(page, await clinic.hire('STAFF'), '/reports');
    await expect(page).toHaveURL('/404');
    for (const path of ['/clientsX', '/account/clinic-details']) {
      await page.goto(path);
      await expect(page).toHaveURL('/404');
    }
  });

  test('sends a MANAGER from a clinical screen to /404, one click from opening it in their other role', async ({
    page,
    clinic,
  }) => {
    await openAs(page, clinic.manager, '/clients');
    await expect(page).toHaveURL('/404');
    await button(page, 'Open it as Practitioner').click();
    await expect(heading(page, 'Clients')).toBeVisible();
  });

  test('sends a bare parent path to its first child', async ({ page, clinic }) => {
    await openAs(page, clinic.manager, '/team-management');
    await expect(page).toHaveURL('/team-management/practitioners');
    await openAs(page, clinic.practitioner, '/icon.svg');
    for (const path of [
      '/appointments/list',
      '/programmes/requests',
      '/video-library/public',
      '/invoices-payments/client-invoices',
    ]) {
      await page.goto(`/${path.split('/')[1]}`);
      await expect(page).toHaveURL(path);
    }
  });
});

test.describe('while PENDING', () => {
  const FEW = ['Dashboard', 'Account', 'Logout'];

  test('the menu is Dashboard, Account and Logout, until the manager approves', async ({
    page,
    site,
    clinic,
  }) => {
    const joiner = await signUp(site, { joinCode: clinic.joinCode, role: 'STAFF' });
    await openAs(page, joiner, '/clients');
    await expect(page).toHaveURL('/404');
    await expect(menuEntries(page)).toHaveText(FEW);
    await button(page, 'Go back to safety!').click();
    await expect(heading(page, 'Waiting for your manager’s approval')).toBeVisible();
    await clinic.manager.patch(`team/${joiner.id}`, { approvalStatus: 'APPROVED' });
    await expect(menuEntry(page, 'Clients')).toBeVisible();
  });

  test('a MANAGER also opens the clinic details', async ({ page, site }) => {
    await openAs(page, await newUser(site), '/account/clinic-details');
    await expect(heading(page, 'Clinic details')).toBeVisible();
    await expect(menuEntries(page)).toHaveText(FEW);
  });
});

test('an unknown path shows the 404 page, whose button goes to /', async ({ page, clinic }) => {
  await openAs(page, clinic.manager, '/no/such/page');
  await expect(heading(page, '404 - Nothing Found')).toBeVisible();
  await expect(page.getByText("We couldn't find the page you were looking for.")).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Go back to safety!').click();
  await expect(page).toHaveURL('/');
});

for (const [thrown, message, description] of [
  ['an error', 'No dates today', 'No dates today'],
  ['an error with no message', '', 'An unexpected error occurred.'],
  ['something else', null, 'An unexpected error has occurred.'],
]) {
  test(`${thrown} thrown while rendering shows the error page with "${description}"; its button reloads`, async ({
    page,
    clinic,
  }) => {
    // A screen that shows no date, so that only the next one throws.
    await openAs(page, clinic.manager, '/team-management/staff');
    await expect(heading(page, 'Staff')).toBeVisible();
    await page.evaluate((words) => {
      Object.defineProperty(Intl.DateTimeFormat.prototype, 'format', {
        get() {
          throw words === null ? { odd: true } : new Error(words);
        },
      });
    }, message);
    await menuEntry(page, 'Account').click();
    await expect(heading(page, 'Something Went Wrong!')).toBeVisible();
    await expect(page.getByText(description, { exact: true })).toBeVisible();
    await expect(sidebar(page)).toHaveCount(0);
    await button(page, 'Refresh the page').click();
    await expect(page.getByText('This device')).toBeVisible();
  });
}

test('the confirmation dialog closes on Cancel, shows loading, stays open and logs on failure, and closes on success', async ({
  page,
  clinic,
}) => {
  const dialog = page.getByRole('dialog');
  const confirm = dialog.getByRole('button', { name: 'Discard' });
  await openAs(page, clinic.manager, '/account');
  await field(page, 'Phone').fill('0117');
  await button(page, 'Switch to Practitioner').click();
  await button(dialog, 'Keep editing').click();
  await expect(dialog).toHaveCount(0);

  await page.route('**/v1/auth/switch', (route) => route.abort());
  const release = await holdRequests(page, '**/v1/auth/switch');
  await button(page, 'Switch to Practitioner').click();
  const words = await dialog.textContent();
  await confirm.click();
  await expect(confirm).toHaveClass(/btn-loading/);
  const logged = page.waitForEvent('console', (line) =>
    line.text().includes('Something went wrong'),
  );
  release();
  await logged;
  await expect(toast(page, 'Something went wrong! Try again.')).toBeVisible();
  await expect(confirm).not.toHaveClass(/btn-loading/);
  await expect(dialog).toHaveText(words);

  await page.unroute('**/v1/auth/switch');
  await confirm.click();
  await expect(dialog).toHaveCount(0);
  await expect(menuEntry(page, 'Clients')).toBeVisible();
});

for (const [kind, seconds, password, words] of [
  ['A success', 2, 'heron gravel lantern', 'You have logged in successfully'],
  ['An error', 4, 'not the password', 'The e-mail address or the password is wrong.'],
]) {
  test(`${kind} toast is dismissed after ${seconds} s, and removed 1 s later`, async ({
    page,
    clinic,
  }) => {
    const notice = page.locator('[data-rht-toaster] > div', { hasText: words });
    /** Moves the stopped clock, once React has set the timers that it was about to. */
    async function pass(ms) {
      await page.evaluate(() => scheduler.postTask(() => undefined, { priority: 'background' }));
      await page.clock.runFor(ms);
    }
    await page.clock.install();
    await page.goto('/login');
    await field(page, 'E-mail').fill(clinic.manager.email);
    await button(page, 'Continue').click();
    await field(page, 'Password').fill(password);
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.keyboard.press('Enter');

    await expect(notice).toHaveCSS('z-index', '9999');
    await pass(seconds * 1000 - 1);
    await expect(notice).toHaveCSS('z-index', '9999');
    await pass(1);
    await expect(notice).toHaveCSS('z-index', 'auto');
    await pass(999);
    await expect(notice).toHaveCount(1);
    await pass(1);
    await expect(notice).toHaveCount(0);
  });
}
