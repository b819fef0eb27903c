// The parts of the shell that tests look at.
import { PASSWORD } from '../support/clinic.ts';

export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const field = (scope, label) => scope.getByLabel(label, { exact: true });
export const toast = (page, text) =>
  page.locator('[data-rht-toaster]').getByText(text, { exact: true });

export const sidebar = (page) => page.getByRole('complementary', { name: 'Sidebar' });
export const menuEntries = (page) =>
  sidebar(page).locator('.ant-menu-root > .ant-menu-item, .ant-menu-submenu-title');
export const menuEntry = (page, text) => menuEntries(page).filter({ hasText: text });

export const storedTokens = (page) =>
  page.evaluate(() => ({ access: localStorage.access, refresh: localStorage.refresh }));

/** The requests to an endpoint from now on, in a list that grows. */
export function requestsTo(page, path) {
  const requests = [];
  page.on('request', (request) => {
    if (new URL(request.url()).pathname === `/v1/${path}`) requests.push(request);
  });
  return requests;
}

/** Resolves once the page that is about to open hears of changes. */
export const liveConnection = (page) =>
  new Promise((ready) => page.on('websocket', (live) => live.on('framereceived', ready)));

/** Keeps matching requests waiting. The result lets them go on to the server. */
export async function holdRequests(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.fallback()));
  return release;
}

/** From the first step of the login screen. */
export async function logInThrough(page, email, password = PASSWORD) {
  await field(page, 'E-mail').fill(email);
  await button(page, 'Continue').click();
  await field(page, 'Password').fill(password);
  await button(page, 'Log in').click();
}
