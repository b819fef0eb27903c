import { newEmail } from '../support/clinic.ts';
import { portalClient } from '../support/portal.ts';
import { expect, expectAccessible, expectToFitAPhone, openAs, test } from './fixtures.ts';
import { openPortalAs, PHONE } from './portal.ts';

async function videoVisit(site, clinic) {
  const { practitioner } = clinic;
  const ada = await portalClient(site, clinic, { email: newEmail('ada') });
  const video = { name: 'Video review', durationMinutes: 30, price: 3500, mode: 'VIDEO' };
  const { id } = await practitioner.post('appointments', {
    clientId: ada.clientId,
    practitionerId: practitioner.id,
    serviceId: (await practitioner.post('services', video)).id,
    start: new Date(Date.now() + 14 * 60_000).toISOString(),
  });
  const { clientLink } = await practitioner.get(`appointments/${id}/call`);
  return { id, ada, clientLink };
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** The other's video shows five more frames than it had. */
async function expectFrames(page, name) {
  const picture = page.getByLabel(`${name}’s picture`);
  const frames = () =>
    picture.evaluate((video) => video.getVideoPlaybackQuality().totalVideoFrames);
  let before = Infinity;
  await expect(async () => {
    const now = await frames();
    // A new connection counts from zero again.
    before = Math.min(before, now);
    expect(now).toBeGreaterThan(before + 4);
  }).toPass({ timeout: 90_000 });
}

test('a practitioner and a client hold a call, which outlasts a reload and a restart', async ({
  page,
  browser,
  site,
  clinic,
}) => {
  test.slow();
  const { id, clientLink } = await videoVisit(site, clinic);
  const phone = await (await browser.newContext({ viewport: PHONE })).newPage();
  const bothSee = async () => {
    await expectFrames(page, 'Ada Okafor');
    await expectFrames(phone, 'Maya Lindqvist');
  };
  try {
    await phone.goto(clientLink);
    await expect(phone.getByLabel('Your picture')).toBeVisible();
    await button(phone, 'Join the call').click();
    await expect(phone.getByText('Waiting for Maya Lindqvist')).toBeVisible();
    await expect(phone.getByRole('timer')).toHaveText(/The appointment starts in \d+:\d\d/);

    await openAs(page, clinic.practitioner, '/calendar');
    await expect(page.getByText(/Ada Okafor has been waiting on video/)).toBeVisible();
    await page.getByRole('link', { name: 'Join', exact: true }).click();
    await button(page, 'Join the call').click();
    await bothSee();

    await button(phone, 'Mute').click();
    await expect(page.getByText('Ada Okafor · muted')).toBeVisible();
    await button(phone, 'Stop video').click();
    await expect(page.getByText('Ada Okafor’s camera is off')).toBeVisible();
    await button(page, 'Share screen').click();
    await expect(phone.getByText('Maya Lindqvist · sharing a screen')).toBeVisible();
    await button(page, 'Stop sharing').click();
    await button(phone, 'Start video').click();
    await bothSee();

    await phone.reload();
    await expect(page.getByText('Ada Okafor has left the call')).toBeVisible();
    await button(phone, 'Join the call').click();
    await bothSee();

    await site.restart();
    await button(page, 'Mute').click();
    // Only a signal can have told the client, so both are back on the line.
    await expect(phone.getByText('Maya Lindqvist · muted')).toBeVisible({ timeout: 90_000 });
    await bothSee();

    await clinic.practitioner.post(`appointments/${id}/status`, { status: 'CANCELLED' });
    for (const each of [page, phone])
      await expect(each.getByText('This appointment is cancelled')).toBeVisible();
  } finally {
    await phone.context().close();
  }
});

test('a refused camera is explained, and the note is beside the call', async ({
  page,
  site,
  clinic,
}) => {
  test.slow();
  const { id, ada } = await videoVisit(site, clinic);
  // Chromium's flags allow every device, so the refusal is made here.
  await page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = (wanted) =>
      wanted.video ? Promise.reject(new DOMException('Denied', 'NotAllowedError')) : open(wanted);
  });
  await openPortalAs(page, ada);
  await page.getByRole('link', { name: 'Join the video call' }).click();
  await expect(page.getByRole('alert')).toContainText('not allowed to use your camera');
  await expectAccessible(page);
  await button(page, 'Join without video').click();
  await expect(page.getByText('Waiting for Maya Lindqvist')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);

  const waiting = async () => (await clinic.practitioner.get('calls/waiting')).items;
  await expect.poll(waiting).toHaveLength(1);
  await button(page, 'Leave').click();
  await expect(page.getByText('You have left the call.')).toBeVisible();
  await expect.poll(waiting).toEqual([]);

  await page.setViewportSize({ width: 1360, height: 860 });
  await openAs(page, clinic.practitioner, `/appointments/call/${id}`);
  await button(page, 'Join without video').click();
  await button(page, 'Write note').click();
  await page.getByLabel('Presenting complaint').fill('Knee aches on stairs.');
  await expect(page.getByText('Waiting for Ada Okafor')).toBeVisible();
  await expectAccessible(page);
  await expectToFitAPhone(page);
  const notes = () => clinic.practitioner.get(`clients/${ada.clientId}/notes`);
  await expect.poll(async () => JSON.stringify(await notes())).toContain('Knee aches on stairs.');
});
