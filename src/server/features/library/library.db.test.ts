import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { withFile } from '../../../../test/support/caller.ts';
import { openClinic } from '../../../../test/support/clinic.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import {
  clip,
  prepared,
  sendPart,
  startUpload,
  uploadVideo,
} from '../../../../test/support/videos.ts';
import { toHttp } from '../../../shared/contract/endpoint.ts';
import { CATALOGUE } from './catalogue/index.ts';
import { library } from './routes.ts';

const site = useServer();
const CLIP = clip({ seconds: 1 });
const SRT = '1\n00:00:00,000 --> 00:00:01,000\nStand tall.\n';
const names = async (who, query) =>
  (await who.get('exercises', query)).items.map(({ name }) => name);

test('a clinic gets the catalogue once, however many ask, and keeps its edits', async () => {
  const { practitioner } = await openClinic(site);
  const lists = await Promise.all([1, 2, 3, 4].map(() => practitioner.get('exercises')));
  expect(lists.map(({ total }) => total)).toEqual(Array(4).fill(CATALOGUE.length));

  const [first, second] = lists[0].items;
  expect(first).toMatchObject({ modelWritten: true, visibility: 'PUBLIC', uploaderId: null });
  await practitioner.patch(`exercises/${first.id}`, { name: 'Our own words', version: 1 });
  await practitioner.patch(`exercises/${second.id}`, { archived: true });
  expect((await practitioner.get('exercises')).total).toBe(CATALOGUE.length - 1);
  expect(await names(practitioner, { search: 'our own words' })).toContain('Our own words');
  expect(await names(practitioner, { archived: true })).toEqual([second.name]);

  const path = `exercises/${first.id}`;
  expect((await practitioner.try.patch(path, { name: 'Late', version: 1 })).status).toBe(409);
  expect((await practitioner.try.patch(path, { visibility: 'PRIVATE' })).status).toBe(403);
  expect((await practitioner.try.delete(path)).status).toBe(403);
  expect(await practitioner.post(`${path}/copy`)).toMatchObject({
    name: 'Our own words (copy)',
    visibility: 'PRIVATE',
    movement: first.movement,
    modelWritten: true,
  });
});

test('search, filters and favourites', async () => {
  const { practitioner: me, hire } = await openClinic(site);
  const add = (details) => me.post('exercises', { visibility: 'PRIVATE', ...details });
  const walk = await add({
    name: 'Crab walk 100%',
    bodyRegion: 'HIP',
    equipment: ['BAND'],
    goals: ['STRENGTH'],
    difficulty: 'HARD',
  });
  await add({ name: 'Arm swing', bodyRegion: 'SHOULDER', instructions: 'Swing as if on a walk.' });
  const found = (query) => names(me, { visibility: 'PRIVATE', ...query });

  for (const query of [
    { region: 'HIP' },
    { equipment: 'BAND' },
    { goal: 'STRENGTH' },
    { difficulty: 'HARD' },
    { search: 'hip band' },
    { search: '%' },
  ]) {
    expect(await found(query), JSON.stringify(query)).toEqual([walk.name]);
  }
  expect(await found({ equipment: 'NONE' })).toEqual(['Arm swing']);
  expect(await found({ search: 'WALK' })).toEqual([walk.name, 'Arm swing']);

  await me.patch(`exercises/${walk.id}`, { visibility: 'PUBLIC' });
  await me.put(`exercises/${walk.id}/favourite`, { favourite: true });
  expect(await names(me, { favourite: true })).toEqual([walk.name]);
  expect(await names(await hire('STAFF'), { favourite: true })).toEqual([]);
  await me.put(`exercises/${walk.id}/favourite`, { favourite: false });
  expect(await names(me, { favourite: true })).toEqual([]);
});

test('a link is http or https, and a photo is stored upright without its metadata', async () => {
  const { practitioner: me } = await openClinic(site);
  for (const link of [
    'javascript:alert(1)',
    'data:text/html,x',
    'example.test',
    'https://',
    'ftp://example.test',
  ]) {
    expect((await me.try.post('exercises', { name: 'Squat', link })).status, link).toBe(400);
  }
  const { id } = await me.post('exercises', { name: 'Squat', link: 'https://example.test/squat' });
  const add = (content) => me.try.post(`exercises/${id}/pictures`, withFile('a.jpg', content));

  const sideways = sharp(PNG).resize(40, 20).withMetadata({ orientation: 6 }).jpeg();
  const [{ url }] = (await add(await sideways.toBuffer())).body.data.pictures;
  const stored = await sharp(await buffer((await fetch(site.url + url)).body)).metadata();
  expect([stored.width, stored.height, stored.exif]).toEqual([20, 40, undefined]);

  expect((await add('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')).status).toBe(
    400,
  );
  for (let count = 2; count <= 6; count++) expect((await add(PNG)).status).toBe(200);
  expect((await add(PNG)).body.message).toMatch(/can have 6 photos/);

  await me.delete(`exercises/${id}`);
  await expect.poll(async () => (await fetch(site.url + url)).status).toBe(404);
});

describe('with a colleague and the front desk', () => {
  let owner, colleague, staff, client;
  beforeAll(async () => {
    const clinic = await openClinic(site);
    owner = clinic.practitioner;
    colleague = await clinic.hire('PRACTITIONER');
    staff = await clinic.hire('STAFF');
    client = await owner.post('clients', { firstName: 'Ida' });
  });

  async function filmed(details) {
    const { id } = await owner.post('exercises', { name: 'Zebra step', ...details });
    return uploadVideo(site, owner, id, CLIP);
  }
  const prescribe = (who, exerciseId, clientId = client.id) =>
    who.try.post('programmes', { clientId, title: 'Knee', exercises: [{ exerciseId }] });

  test('no route of the library gives a colleague anything of a private exercise', async () => {
    const { id, video } = await filmed({ visibility: 'PRIVATE' });
    await owner.put(`videos/${video.id}/captions`, withFile('a.srt', SRT));
    const { pictures } = await owner.post(`exercises/${id}/pictures`, withFile('a.png', PNG));
    const before = await owner.get(`exercises/${id}`);
    const idFor = { exercises: id, videos: video.id, 'exercise-pictures': pictures[0].id };

    async function expectAllRoutesClosed(who) {
      for (const { endpoint } of library.routes) {
        const { method, path, upload } = endpoint;
        const asked = { name: 'Mine', favourite: method === 'PUT', search: 'Zebra' };
        const byId = path.includes(':id') && { id: idFor[path.split('/')[0]] };
        const { url, body } = toHttp(endpoint, { ...asked, ...byId });
        const file = upload && withFile('a', path.endsWith('captions') ? SRT : PNG);
        const answer = await who.try[method.toLowerCase()](url, file ?? body);
        expect(answer.status, `${method} ${path}`).toBe(byId ? 404 : 200);
        expect(JSON.stringify(answer.body)).not.toMatch(/Zebra|\/v1\/stored/);
      }
      expect((await startUpload(site, who, id, 10)).status).toBe(404);
      expect((await prescribe(who, id)).status).toBe(404);
    }
    for (const who of [colleague, staff]) await expectAllRoutesClosed(who);

    const programme = (await prescribe(owner, id)).body.data;
    for (const who of [colleague, staff]) await expectAllRoutesClosed(who);
    const [seen] = (await colleague.get(`programmes/${programme.id}`)).library;
    expect((await fetch(site.url + seen.video.url)).status).toBe(200);
    const [withheld] = (await staff.get(`programmes/${programme.id}`)).library;
    expect(withheld).toMatchObject({ withheld: true, video: null, pictures: [] });
    expect((await owner.get(`exercises/${id}`)).version).toBe(before.version);
  });

  test('only its uploader makes an exercise private, and it stays in its programmes', async () => {
    const { id } = await filmed();
    const programme = (await prescribe(colleague, id)).body.data;
    expect((await colleague.try.patch(`exercises/${id}`, { visibility: 'PRIVATE' })).status).toBe(
      403,
    );
    await owner.patch(`exercises/${id}`, { visibility: 'PRIVATE', archived: true });
    expect((await colleague.try.get(`exercises/${id}`)).status).toBe(404);
    expect((await colleague.get(`programmes/${programme.id}`)).library[0].video).not.toBeNull();
  });

  test('a clip of a client stays out of the library and of other clients’ programmes', async () => {
    const { id, visibility } = await owner.post('exercises', {
      name: 'Yak lunge',
      clientId: client.id,
    });
    const other = await owner.post('clients', { firstName: 'Bo' });
    expect(visibility).toBe('PRIVATE');
    for (const query of [{}, { visibility }, { clientId: other.id }]) {
      expect(await names(owner, { search: 'Yak', ...query })).toEqual([]);
    }
    expect((await names(owner, { clientId: client.id }))[0]).toBe('Yak lunge');
    expect(await names(colleague, { search: 'Yak', clientId: client.id })).toEqual([]);

    const copy = await owner.post(`exercises/${id}/copy`);
    for (const clipId of [id, copy.id]) {
      expect((await owner.try.patch(`exercises/${clipId}`, { visibility: 'PUBLIC' })).status).toBe(
        400,
      );
    }
    expect((await prescribe(owner, id, other.id)).status).toBe(400);
    expect((await prescribe(owner, id, null)).status).toBe(400);
    expect((await prescribe(owner, id)).status).toBe(200);
  });

  test('a video stays once any version of a programme holds it', async () => {
    const { id, video } = await filmed();
    const replacing = (await startUpload(site, owner, id, CLIP.length)).headers.get('location');
    const programme = (await prescribe(owner, id)).body.data;
    await owner.post(`programmes/${programme.id}/activate`);
    const { id: exerciseId } = await owner.post('exercises', { name: 'Next step' });
    await owner.patch(`programmes/${programme.id}`, { exercises: [{ exerciseId }] });

    expect((await owner.try.delete(`videos/${video.id}`)).body.code).toBe('VIDEO_IN_USE');
    expect((await owner.try.delete(`exercises/${id}`)).body.code).toBe('EXERCISE_IN_USE');
    expect((await startUpload(site, owner, id, 10)).status).toBe(409);
    await sendPart(site, owner, replacing, 0, CLIP);
    expect(await prepared(owner, id)).toMatchObject({
      video: { id: video.id },
      videoIsHeld: true,
      incomingVideo: { failure: expect.stringMatching(/A programme relies/) },
    });
  });

  test('a video added to a prescribed exercise can be taken back for a day', async () => {
    const { id } = await owner.post('exercises', { name: 'Step up' });
    await owner.post(`programmes/${(await prescribe(owner, id)).body.data.id}/activate`);
    const wrong = await uploadVideo(site, owner, id, CLIP);
    await owner.delete(`videos/${wrong.video.id}`);

    const { video } = await uploadVideo(site, owner, id, CLIP);
    site.travel({ hours: 25 });
    expect((await owner.try.delete(`videos/${video.id}`)).status).toBe(409);
  });
});
