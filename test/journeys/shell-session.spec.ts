import { isSignedIn } from '../support/accounts.ts';
import { caller } from '../support/caller.ts';
import { openClinic } from '../support/clinic.ts';
import { expect, openAs, test } from './fixtures.ts';
import {
  button,
  field,
  heading,
  holdRequests,
  liveConnection,
  logInThrough,
  menuEntry,
  requestsTo,
  storedTokens,
  toast,
} from './panel.ts';

const NO_TOKENS = { access: undefined, refresh: undefined };
const EXPIRED = 'Session expired. Please log in again.';
const REFRESH = '**/v1/auth/refresh-token';
const ada = (page) => page.getByRole('link', { name: 'Ada Okafor' });
const expireAccess = (page) => page.evaluate(() => localStorage.setItem('access', 'expired'));

/** Resolves once the list is shown and the live connection is up, so that the page is at rest. */
async function openClients(page, { practitioner }) {
  await practitioner.post('clients', { firstName: 'Ada', lastName: 'Okafor' });
  const isLive = liveConnection(page);
  await openAs(page, practitioner, '/clients');
  await expect(ada(page)).toBeVisible();
  await isLive;
}

async function openSecondTab(context) {
  const tab = await context.newPage();
  await tab.goto('/clients');
  await expect(ada(tab)).toBeVisible();
  return tab;
}

async function search(page, text) {
  const answered = page.waitForResponse((response) => response.url().includes(`search=${text}`));
  await page.getByRole('searchbox').fill(text);
  return (await answered).status();
}

test('five requests that get 401 together share one refresh, and each is retried once with its token', async ({
  page,
  clinic,
}) => {
  await openClients(page, clinic);
  const [refreshes, lists] = [requestsTo(page, 'auth/refresh-token'), requestsTo(page, 'clients')];
  const release = await holdRequests(page, REFRESH);
  await expireAccess(page);
  for (const text of ['ok', 'oka', 'okaf', 'okafo', 'okafor'])
    expect(await search(page, text)).toBe(401);
  expect((await storedTokens(page)).access).toBeUndefined();

  release();
  await expect.poll(() => lists.length).toBe(10);
  const { access, refresh } = await storedTokens(page);
  expect(refreshes.map((request) => request.postDataJSON())).toEqual([{ refreshToken: refresh }]);
  expect(lists.slice(5).map((request) => request.headers().authorization)).toEqual(
    Array(5).fill(`Bearer ${access}`),
  );
});

test('a request that gets 401 again is not refreshed a second time', async ({ page, clinic }) => {
  await openClients(page, clinic);
  const [refreshes, lists] = [requestsTo(page, 'auth/refresh-token'), requestsTo(page, 'clients')];
  await page.route('**/v1/clients?*', (route) => route.continue({ headers: {} }));
  await search(page, 'ada');
  await expect(heading(page, 'Clients')).toBeVisible();
  await expect(page.getByText('This could not be loaded')).toBeVisible();
  expect([lists.length, refreshes.length]).toEqual([2, 1]);
});

test('a 401 from the refresh call toasts, clears the session and goes to /login?step=2', async ({
  page,
  site,
  clinic,
}) => {
  await openClients(page, clinic);
  await caller(site).post('auth/logout', { refreshToken: clinic.practitioner.refreshToken });
  await page.getByRole('searchbox').fill('ada');
  await expect(toast(page, EXPIRED)).toBeVisible();
  await expect(page).toHaveURL('/login?step=2');
  expect(await storedTokens(page)).toEqual(NO_TOKENS);
});

test('a 401 with no refresh token stored is rejected without a refresh', async ({ page }) => {
  const refreshes = requestsTo(page, 'auth/refresh-token');
  await page.goto('/icon.svg');
  await expireAccess(page);
  await page.goto('/clients');
  await expect(page).toHaveURL('/login');
  expect(refreshes).toEqual([]);
});

test('a refresh that fails for want of a network leaves the user signed in', async ({
  page,
  clinic,
}) => {
  await openClients(page, clinic);
  await page.route(REFRESH, (route) => route.abort());
  await expireAccess(page);
  await search(page, 'ada');
  await expect(toast(page, 'Something went wrong! Try again.')).toBeVisible();
  await page.unroute(REFRESH);
  await button(page, 'Try again').click();
  await expect(ada(page)).toBeVisible();
});

test('two tabs that refresh at the same moment both stay signed in', async ({
  page,
  context,
  clinic,
}) => {
  await openClients(page, clinic);
  const tabs = [page, await openSecondTab(context)];
  const release = await holdRequests(context, REFRESH);
  await expireAccess(page);
  for (const tab of tabs) await Promise.all([tab.waitForRequest(REFRESH), tab.reload()]);
  release();
  for (const tab of tabs) await expect(ada(tab)).toBeVisible();
});

test('a refresh in one tab leaves what is half written in another', async ({
  page,
  context,
  clinic,
}) => {
  await openClients(page, clinic);
  await button(page, 'New client').click();
  await field(page, 'First name').fill('Half writ');
  await expireAccess(page);
  await openSecondTab(context);
  expect((await storedTokens(page)).access).not.toBe('expired');
  await expect(field(page, 'First name')).toHaveValue('Half writ');
});

test('Logout clears both tokens and the cache in every tab, and the next user sees nothing of it', async ({
  page,
  context,
  site,
  clinic,
}) => {
  const next = await openClinic(site, { name: 'Uptown Physio' });
  await openClients(page, clinic);
  const otherTab = await openSecondTab(context);
  await menuEntry(page, 'Logout').click();
  for (const tab of [page, otherTab]) await expect(tab).toHaveURL('/login');
  expect(await storedTokens(page)).toEqual(NO_TOKENS);
  await expect.poll(() => isSignedIn(clinic.practitioner)).toBe(false);

  const release = await holdRequests(page, '**/v1/clients?*');
  await logInThrough(page, next.manager.email);
  await menuEntry(page, 'Clients').click();
  await expect(heading(page, 'Clients')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/Okafor|Harbour/);
  release();
  await expect(page.getByText('No clients yet')).toBeVisible();
});

test('/logout logs out, as the menu item does', async ({ page, clinic }) => {
  await openAs(page, clinic.practitioner, '/logout');
  await expect(page).toHaveURL('/login');
  expect(await storedTokens(page)).toEqual(NO_TOKENS);
});

test('the current user is fetched again on every change of path; other data never goes stale, even on focus', async ({
  page,
  clinic,
}) => {
  await page.clock.install();
  await openClients(page, clinic);
  const [users, lists] = [requestsTo(page, 'auth/me'), requestsTo(page, 'clients')];
  await page.clock.fastForward('24:00:00');
  await page.evaluate(() =>
    ['visibilitychange', 'focus'].map((type) => dispatchEvent(new Event(type))),
  );
  for (const name of ['Account', 'Clients']) {
    const fetched = page.waitForEvent('requestfinished', (request) =>
      request.url().endsWith('/me'),
    );
    await menuEntry(page, name).click();
    await fetched;
    await expect(heading(page, name)).toBeVisible();
  }
  await expect(ada(page)).toBeVisible();
  expect([users.length, lists.length]).toEqual([2, 0]);
});

test('a live connection that was lost and is back refetches what was missed', async ({
  page,
  context,
  clinic,
}) => {
  await openClients(page, clinic);
  await context.setOffline(true);
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  await clinic.practitioner.post('clients', { firstName: 'Noor' });
  await context.setOffline(false);
  await expect(page.getByRole('link', { name: 'Noor' })).toBeVisible();
});

test('a failed load is retried once; an error without a message toasts the fallback', async ({
  page,
  clinic,
}) => {
  const lists = requestsTo(page, 'clients');
  await page.route('**/v1/clients?*', (route) =>
    route.fulfill({ status: 502, body: 'Bad Gateway' }),
  );
  await openAs(page, clinic.practitioner, '/clients');
  await expect(toast(page, 'Something went wrong! Try again.')).toBeVisible();
  expect(lists).toHaveLength(2);
});

test('an unattended screen is warned and then cleared, network or not; a moving mouse keeps it', async ({
  page,
  context,
  clinic,
}) => {
  await clinic.manager.patch('clinic/security', { idleMinutes: 5 });
  await page.clock.install();
  await openClients(page, clinic);
  const warning = page.getByText('Still there?');
  await page.clock.fastForward('04:01');
  await expect(warning).toBeVisible();

  const lists = requestsTo(page, 'clients');
  await clinic.practitioner.post('clients', { firstName: 'Noor' });
  await expect(page.getByRole('link', { name: 'Noor' })).toBeVisible();
  expect(lists[0].headers()).toHaveProperty('kinehub-unattended');

  const reported = page.waitForRequest('**/v1/auth/activity');
  await page.mouse.move(400, 400);
  expect((await reported).headers()).not.toHaveProperty('kinehub-unattended');
  await page.clock.fastForward('03:00');
  await expect(warning).toBeHidden();
  await expect(ada(page)).toBeVisible();

  await context.setOffline(true);
  await page.clock.fastForward('02:01');
  await expect(ada(page)).toBeHidden();
  expect(await storedTokens(page)).toEqual(NO_TOKENS);
});
