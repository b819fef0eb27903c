import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { caller, withFile } from '../../../../test/support/caller.ts';
import { openClinic } from '../../../../test/support/clinic.ts';
import { download, unzip } from '../../../../test/support/downloads.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { portalClient, portalLogin } from '../../../../test/support/portal.ts';
import { addPhoto } from '../../../../test/support/programmes.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { clip } from '../../../../test/support/videos.ts';

const site = useServer();
const REQUESTS = 'portal/programme-requests';
let clinic, practitioner;

beforeAll(async () => {
  clinic = await openClinic(site);
  ({ practitioner } = clinic);
});

const statusOf = async (url) => (await fetch(site.url + url, { method: 'HEAD' })).status;

test('a client sees what was published for them, and a private exercise only then', async () => {
  const [ada, bo] = [await portalClient(site, clinic), await portalClient(site, clinic)];
  const { id: exerciseId } = await practitioner.post('exercises', {
    name: 'Secret squat',
    visibility: 'PRIVATE',
    equipment: ['BAND'],
    cautions: 'Go slowly',
  });
  await addPhoto(practitioner, exerciseId);
  const exercises = [{ exerciseId, sets: 2, repetitions: 8, cue: 'Knees out' }];
  const { id } = await practitioner.post('programmes', {
    clientId: ada.clientId,
    title: 'Knee',
    exercises,
  });
  expect((await ada.get('portal/programmes')).items).toEqual([]);
  expect((await ada.try.get(`portal/exercises/${exerciseId}`)).status).toBe(404);

  await practitioner.post(`programmes/${id}/activate`);
  await practitioner.patch(`programmes/${id}/draft`, { title: 'Not yet', exercises: [] });
  const [shown] = (await ada.get('portal/programmes')).items;
  expect(shown).toMatchObject({
    title: 'Knee',
    versionNumber: 1,
    exercises: [
      {
        ...exercises[0],
        dosageInWords: '2 sets of 8 reps',
        exercise: { cautions: 'Go slowly', equipment: ['Resistance band'] },
      },
    ],
  });
  expect(await statusOf(shown.exercises[0].exercise.pictures[0].url)).toBe(200);

  expect((await bo.get('portal/programmes')).items).toEqual([]);
  expect((await bo.try.get(`portal/exercises/${exerciseId}`)).status).toBe(404);
  await practitioner.post('exercises', { name: 'Secret-free squat' });
  const found = await ada.get('portal/exercises', { search: 'squat secret' });
  expect(found.items.map(({ name }) => name)).toEqual(['Secret-free squat']);
});

describe('a client’s request', () => {
  const ask = (who) => who.try.post(REQUESTS, { clientId: who.clientId, description: 'My knee' });
  const sendVideo = (who, id, content) =>
    who.try.post(`${REQUESTS}/${id}/video`, withFile('knee.mp4', content));
  const expectVideo = (who, status) =>
    expect
      .poll(async () => (await who.get(REQUESTS)).items[0].videoStatus, { timeout: 90_000 })
      .toBe(status);

  test('joins the queue, is limited, and is hidden from the other guardian', async () => {
    const mother = await portalClient(site, clinic);
    const father = await portalLogin(site, clinic, mother.clientId);
    const answers = await Promise.all([1, 2, 3, 4].map(() => ask(mother)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 409]);
    const [{ id }] = (await mother.get(REQUESTS)).items;
    expect(await practitioner.get(`programme-requests/${id}`)).toMatchObject({
      status: 'NEW',
      fromPortal: true,
      hasVideo: false,
    });

    expect((await father.get(REQUESTS)).items).toEqual([]);
    expect((await sendVideo(father, id, 'x')).status).toBe(404);
    expect((await ask(father)).status).toBe(200);

    await practitioner.post(`programme-requests/${id}/decline`, { reason: 'Come and see us' });
    expect((await mother.get(REQUESTS)).items).toContainEqual(
      expect.objectContaining({ id, status: 'DECLINED', declineReason: 'Come and see us' }),
    );
    expect((await sendVideo(mother, id, 'x')).body.code).toBe('REQUEST_CLOSED');
    expect((await ask(mother)).status).toBe(200);
  });

  test('takes a video for practitioners, which follows a merge, export and erasure', async () => {
    const ada = await portalClient(site, clinic);
    const { id } = (await ask(ada)).body.data;
    expect((await sendVideo(ada, id, '')).status).toBe(400);
    await sendVideo(ada, id, 'only words');
    await expectVideo(ada, 'FAILED');
    expect((await ada.get(REQUESTS)).items[0].videoFailure).toMatch(/not a/);
    await sendVideo(ada, id, clip());
    await expectVideo(ada, 'READY');
    expect((await sendVideo(ada, id, 'x')).body.code).toBe('HAS_VIDEO');

    const path = `programme-requests/${id}/video`;
    expect((await (await clinic.hire('STAFF')).try.get(path)).status).toBe(403);
    const { video } = await practitioner.get(path);
    expect(video).toMatchObject({ width: 160, height: 120 });
    expect(await statusOf(video.url)).toBe(200);

    const kept = await practitioner.post('clients', { firstName: 'Ada' });
    await practitioner.post(`clients/${kept.id}/merge`, { duplicateId: ada.clientId });
    const files = await unzip(await download(site, practitioner, `clients/${kept.id}/record.zip`));
    expect(files['files/1 request.mp4']).toHaveLength(video.bytes);
    await practitioner.post(`clients/${kept.id}/erasure`);
    expect((await practitioner.try.get(path)).status).toBe(404);
    await expect.poll(() => statusOf(video.url), { timeout: 60_000 }).toBe(404);
  }, 180_000);
});

test('the manifest is in the clinic’s name, with its logo or else the product’s icon', async () => {
  const { body } = await caller(site).try.get(`portal/clinics/${clinic.id}/manifest`);
  expect(body).toMatchObject({ name: 'Harbour Physio', start_url: `/portal/?clinic=${clinic.id}` });
  async function icon() {
    const picture = sharp(await (await fetch(site.url + body.icons.at(-1).src)).arrayBuffer());
    const { data, info } = await picture.raw().toBuffer({ resolveWithObject: true });
    return { size: [info.width, info.height], corner: data.toString('hex', 0, 3) };
  }
  expect(await icon()).toEqual({ size: [512, 512], corner: '0b6b63' });
  await clinic.manager.put('clinic/logo', withFile('logo.png', PNG));
  expect(await icon()).toEqual({ size: [512, 512], corner: 'ffffff' });
});
