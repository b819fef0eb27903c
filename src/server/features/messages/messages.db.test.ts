import { beforeAll, describe, expect, test } from 'vitest';
import { withFile } from '../../../../test/support/caller.ts';
import { newEmail, openClinic } from '../../../../test/support/clinic.ts';
import { download, unzip } from '../../../../test/support/downloads.ts';
import { nextMail } from '../../../../test/support/outbox.ts';
import { pdfText } from '../../../../test/support/pdf.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { portalClient, portalLogin } from '../../../../test/support/portal.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { MESSAGE_LIMITS } from '../../../shared/message-limits.ts';
import { inClinic } from '../../platform/context.ts';
import { tellLater } from './inbox/tell-of-replies.ts';

const site = useServer({ settings: { RATE_LIMITS: 'on' } });
let clinic, maya, jo;

beforeAll(async () => {
  clinic = await openClinic(site);
  maya = clinic.practitioner;
  jo = await clinic.hire('STAFF', { firstName: 'Jo', lastName: 'Whitlock' });
});

const ask = (login, text) => login.post('portal/messages', { clientId: login.clientId, text });
const reply = (member, { clientId }, text, to = undefined) =>
  member.post(`clients/${clientId}/messages`, { text, to });
const change = (member, { clientId }, changes) =>
  member.patch(`clients/${clientId}/conversation`, changes);
const thread = (member, { clientId }, query = {}) =>
  member.get(`clients/${clientId}/messages`, query);
const texts = ({ items }) => items.map(({ text }) => text).reverse();
const seenBy = async (login) => texts(await login.get('portal/messages'));
const badge = async (member) => (await member.get('auth/me')).totalUnreadCount;
const unread = (client, ...members) =>
  Promise.all(members.map(async (member) => (await thread(member, client)).unreadCount));
const inbox = async (member, query) =>
  (await member.get('conversations', query)).items.map(({ clientId }) => clientId);
const loginIdOf = async (login) => (await login.get('portal/me')).id;
const statusOf = async (url) => (await fetch(site.url + url, { method: 'HEAD' })).status;

/** From the log, which is written with the message, so that none can still be on its way. */
async function mailsTo({ email }) {
  const mails = await inClinic(site.platform, { clinicId: clinic.id }, ({ db }) =>
    db.selectFrom('mails').select('kind').where('recipient', '=', email).execute(),
  );
  return mails.filter(({ kind }) => kind === 'MESSAGE').length;
}

describe('the shared inbox', () => {
  test('a client’s message is unread for each member until that member reads it', async () => {
    const ada = await portalClient(site, clinic);
    const [mayas, jos] = [await badge(maya), await badge(jo)];
    const first = await ask(ada, 'My knee <b>clicks</b>');
    await ask(ada, 'Is that normal?');
    expect([await badge(maya), await badge(jo)]).toEqual([mayas + 2, jos + 2]);
    expect(await badge(clinic.manager)).toBe(0);

    await jo.post(`messages/${first.id}/read`, {});
    expect(await unread(ada, maya, jo)).toEqual([2, 1]);
    const answer = await reply(maya, ada, 'Quite normal');
    expect([await badge(maya), await badge(jo)]).toEqual([mayas, jos + 1]);
    await maya.post(`messages/${first.id}/unread`, {});
    expect(await inbox(maya, { view: 'UNREAD' })).toContain(ada.clientId);

    expect(await seenBy(ada)).toEqual(['My knee <b>clicks</b>', 'Is that normal?', 'Quite normal']);
    expect((await ada.get('portal/messages')).items[0]).toMatchObject({
      authorName: 'Maya Lindqvist',
      unread: true,
    });
    expect((await ada.get('portal/messages/unread')).items).toEqual([
      { clientId: ada.clientId, count: 1 },
    ]);
    expect(answer.seen).toBe(false);
    await ada.post(`portal/messages/${answer.id}/read`, {});
    expect((await ada.get('portal/messages/unread')).items).toEqual([]);
    expect((await thread(maya, ada)).items[0].seen).toBe(true);
  });

  test('is assigned, closed, and reopened by a new message', async () => {
    const ada = await portalClient(site, clinic);
    await ask(ada, 'Can I move Friday?');
    expect(await inbox(jo, { view: 'UNASSIGNED' })).toContain(ada.clientId);
    const assigned = await change(maya, ada, { assigneeId: jo.id });
    expect(assigned.assigneeName).toBe('Jo Whitlock');
    expect(await inbox(jo, { view: 'MINE' })).toEqual([ada.clientId]);
    expect(await inbox(maya, { view: 'MINE' })).toEqual([]);
    await expect(change(jo, ada, { assigneeId: clinic.manager.id })).rejects.toThrow('400');

    await ask(ada, 'Or Monday');
    expect(await unread(ada, maya, jo)).toEqual([1, 2]);
    await expect(change(jo, ada, { closed: true, version: assigned.version })).rejects.toThrow(
      'STALE_VERSION',
    );
    await change(jo, ada, { closed: true });
    expect(await unread(ada, maya, jo)).toEqual([0, 0]);
    expect(await inbox(jo, { view: 'OPEN' })).not.toContain(ada.clientId);
    expect(await inbox(jo, { view: 'CLOSED' })).toContain(ada.clientId);

    await ask(ada, 'One more thing');
    expect((await inbox(jo, { view: 'OPEN' }))[0]).toBe(ada.clientId);
    await change(jo, ada, { assigneeId: maya.id });
    expect(await unread(ada, maya)).toEqual([1]);
  });

  test('tells everyone once the assignee has left', async () => {
    const [ada, leaver] = [await portalClient(site, clinic), await clinic.hire('STAFF')];
    await reply(leaver, ada, 'How is the ankle?');
    await change(leaver, ada, { assigneeId: leaver.id });
    await clinic.manager.patch(`team/${leaver.id}`, { active: false });
    await ask(ada, 'Much better');
    expect(await unread(ada, maya, jo)).toEqual([1, 1]);
    const toLeaver = await maya.try.post(`colleagues/${leaver.id}/messages`, { text: 'Bye' });
    expect(toLeaver.status).toBe(409);
  });

  test('first messages that arrive together make one conversation, which pages and is found', async () => {
    const ada = await portalClient(site, clinic, { lastName: 'Featherstone' });
    await Promise.all([ask(ada, 'Hello'), reply(jo, ada, 'Hello'), reply(maya, ada, 'Hello')]);
    await ask(ada, `${'So sorry to trouble you. '.repeat(9)}The brace is 100% polyester`);
    await reply(jo, ada, 'Thanks');

    expect(await inbox(jo, { search: 'featherst' })).toEqual([ada.clientId]);
    const { items } = await jo.get('conversations', { search: '100% POLY' });
    expect(items.map(({ preview }) => preview.words)).toEqual([
      expect.stringMatching(/^….{20}100% polyester$/),
    ]);
    expect(await inbox(jo, { search: '1_0%' })).toEqual([]);
    expect((await thread(jo, ada, { search: 'brace' })).total).toBe(1);
    const older = await thread(jo, ada, { page: 2, pageSize: 2 });
    expect([texts(older), older.total]).toEqual([['Hello', 'Hello'], 5]);
  });

  test('a message waits for a client who has no portal yet, and can be withdrawn', async () => {
    const { id: clientId } = await maya.post('clients', { firstName: 'Ben' });
    await reply(jo, { clientId }, 'Welcome');
    const slip = await reply(jo, { clientId }, 'Meant for someone else');
    const ben = await portalLogin(site, clinic, clientId);
    await maya.post(`messages/${slip.id}/withdraw`, {});
    expect(await seenBy(ben)).toEqual(['Welcome']);
    expect((await ben.get('portal/messages/unread')).items).toEqual([{ clientId, count: 1 }]);
    expect((await thread(jo, ben)).items[0]).toMatchObject({ id: slip.id, withdrawn: true });
    const own = await ask(ben, 'Thanks');
    expect((await maya.try.post(`messages/${own.id}/withdraw`, {})).status).toBe(409);
  });

  test('reading and writing are audited without the words, and show on the timeline', async () => {
    const ada = await portalClient(site, clinic);
    await ask(ada, 'Pins and needles');
    await reply(jo, ada, 'Tomas will ring');
    await thread(jo, ada);
    const log = JSON.stringify(await maya.get(`clients/${ada.clientId}/access-log`));
    for (const action of ['message-received', 'message-sent', 'messages-opened'])
      expect(log).toContain(`client.${action}`);
    expect(log).not.toMatch(/needles|will ring/);

    const timeline = (member, kinds) => member.get(`clients/${ada.clientId}/timeline`, { kinds });
    expect((await timeline(jo, 'MESSAGE')).items).toMatchObject([
      { title: '2 messages', detail: 'Jo Whitlock: Tomas will ring' },
    ]);
    expect((await timeline(maya, 'MAIL')).items).toHaveLength(1);
    expect((await timeline(jo, 'MAIL')).items).toEqual([]);
  });
});

describe('two guardians of one child', () => {
  let mother, father;
  beforeAll(async () => {
    const { id } = await maya.post('clients', { firstName: 'Mia', email: newEmail() });
    mother = await portalLogin(site, clinic, id);
    father = await portalLogin(site, clinic, id);
  });

  test('see neither each other’s messages nor the replies, files and mail meant for the other', async () => {
    await ask(father, 'From her father');
    const picture = withFile('foot.png', PNG, {
      clientId: mother.clientId,
      text: 'From her mother',
    });
    const hers = await mother.post('portal/messages/file', picture);
    const answer = await reply(jo, mother, 'To her mother');
    expect(answer.loginId).toBe(await loginIdOf(mother));
    expect([await mailsTo(mother), await mailsTo(father)]).toEqual([1, 0]);
    expect((await father.get('portal/messages/unread')).items).toEqual([]);
    expect((await father.try.get(`portal/messages/${hers.id}/link`)).status).toBe(404);
    expect((await father.try.post(`portal/messages/${answer.id}/read`, {})).status).toBe(404);

    await reply(jo, father, 'To her father', await loginIdOf(father));
    const toBoth = await reply(jo, father, 'To both', 'EVERYONE');
    expect(await seenBy(mother)).toEqual(['From her mother', 'To her mother', 'To both']);
    expect(await seenBy(father)).toEqual(['From her father', 'To her father', 'To both']);
    await mother.post(`portal/messages/${toBoth.id}/read`, {});
    expect((await father.get('portal/messages/unread')).items[0].count).toBe(2);
  });

  test('a reply does not pass to one when the other loses access, nor go to a stranger', async () => {
    await ask(mother, 'In confidence');
    const motherId = await loginIdOf(mother);
    await maya.delete(`clients/${mother.clientId}/portal-access/${motherId}`);
    const strangerId = await loginIdOf(await portalClient(site, clinic));
    for (const to of [undefined, motherId, strangerId])
      await expect(reply(jo, mother, 'About that', to)).rejects.toThrow('CHOOSE_RECIPIENT');
    expect(await seenBy(father)).not.toContain('About that');
  });
});

describe('the mail about a reply', () => {
  test('holds a link and no content, and a burst sends one', async () => {
    const ada = await portalClient(site, clinic, { firstName: 'Zenobia' });
    for (const text of ['Your scan is clear', 'Keep walking', 'See you soon'])
      await reply(maya, ada, text);
    const mail = await nextMail(site, ada.email, /You have a message/);
    expect(mail.text).toContain(`/portal/messages?clinic=${clinic.id}`);
    expect(mail.subject + mail.text + mail.html).not.toMatch(/scan|walking|soon|Zenobia/);
    expect(await mailsTo(ada)).toBe(1);

    site.travel({ hours: 13 });
    await reply(maya, ada, 'Did you see this?');
    expect(await mailsTo(ada)).toBe(2);
  });

  test('waits while the client is reading along, and then tells of what they missed', async () => {
    const ada = await portalClient(site, clinic);
    const loginId = await loginIdOf(ada);
    for (const text of ['One', 'Two'])
      await ada.post(`portal/messages/${(await reply(maya, ada, text)).id}/read`, {});
    const missed = await reply(maya, ada, 'Three');
    expect(await mailsTo(ada)).toBe(1);

    site.travel({ minutes: 16 });
    const due = { clinicId: clinic.id, messageId: missed.id, loginId };
    await Promise.all([tellLater.run(site.platform, due), tellLater.run(site.platform, due)]);
    expect(await mailsTo(ada)).toBe(2);
  });
});

test('what two colleagues write, nobody else can read, find or open', async () => {
  const tomas = await clinic.hire('PRACTITIONER');
  const sent = await jo.post(
    `colleagues/${tomas.id}/messages/file`,
    withFile('rota.png', PNG, { text: 'Surprise party for Maya' }),
  );
  expect(await badge(tomas)).toBe(1);
  expect((await tomas.get('colleagues', { search: 'party' })).items).toMatchObject([
    { id: jo.id, unreadCount: 1, preview: { words: 'Surprise party for Maya' } },
  ]);

  for (const { id } of [jo, tomas])
    expect((await maya.get(`colleagues/${id}/messages`)).total).toBe(0);
  for (const list of ['colleagues', 'conversations'])
    expect((await maya.get(list, { search: 'party' })).items).toEqual([]);
  expect((await maya.try.get(`messages/${sent.id}/link`)).status).toBe(404);
  for (const verb of ['read', 'unread', 'withdraw'])
    expect((await maya.try.post(`messages/${sent.id}/${verb}`, {})).status).toBe(404);
  expect(JSON.stringify(await clinic.manager.get('audit-log'))).not.toContain('party');

  expect(await statusOf((await tomas.get(`messages/${sent.id}/link`)).url)).toBe(200);
  await tomas.post(`messages/${sent.id}/read`, {});
  expect(await badge(tomas)).toBe(0);
  expect((await jo.get(`colleagues/${tomas.id}/messages`)).items[0].seen).toBe(true);
});

describe('limits', () => {
  test('text and files past theirs are refused, and a link to a file expires', async () => {
    const ada = await portalClient(site, clinic);
    const { clientId } = ada;
    const upload = (name, content) =>
      ada.try.post('portal/messages/file', withFile(name, content, { clientId }));
    for (const text of [' ', 'a'.repeat(MESSAGE_LIMITS.characters + 1)])
      await expect(ask(ada, text)).rejects.toThrow('400');
    expect((await upload('empty.png', '')).status).toBe(400);
    expect((await upload('page.png', '<script></script>')).body.message).toMatch(/a picture/);
    expect((await upload('big.png', Buffer.alloc(MESSAGE_LIMITS.fileBytes + 1))).status).toBe(413);
    expect(await seenBy(ada)).toEqual([]);

    const { id, file } = (await upload('knee.png', PNG)).body.data;
    expect(file).toMatchObject({ name: 'knee.png', bytes: PNG.length });
    const { url } = await jo.get(`messages/${id}/link`);
    expect(Buffer.from(await (await fetch(site.url + url)).arrayBuffer())).toEqual(PNG);
    site.travel({ minutes: 11 });
    expect(await statusOf(url)).toBe(403);
  });

  test('a login that writes too much has to wait', async () => {
    const ada = await portalClient(site, clinic);
    for (let sent = 0; sent < MESSAGE_LIMITS.portalMessagesAnHour; sent += 1) await ask(ada, 'Hi');
    await expect(ask(ada, 'Hi')).rejects.toThrow('429');
    site.travel({ minutes: 61 });
    expect((await ask(ada, 'Sorry')).text).toBe('Sorry');
  });
});

test('saved replies are shared, and a change to an older copy is refused', async () => {
  const { id, version } = await jo.post('saved-replies', { name: 'Parking', text: 'At the back' });
  await maya.patch(`saved-replies/${id}`, { text: 'On Quay Street', version });
  expect((await jo.try.patch(`saved-replies/${id}`, { text: 'None', version })).status).toBe(409);
  expect((await jo.get('saved-replies')).items).toMatchObject([{ text: 'On Quay Street' }]);
  await jo.delete(`saved-replies/${id}`);
  expect((await maya.get('saved-replies')).total).toBe(0);
});

describe('privacy', () => {
  test('merging two clients makes one conversation, and loses no message, mark or boundary', async () => {
    const kept = await portalClient(site, clinic, { lastName: 'Twice' });
    const duplicate = await portalClient(site, clinic, { lastName: 'Twice' });
    await ask(duplicate, 'First');
    await change(jo, duplicate, { assigneeId: jo.id });
    await ask(kept, 'Second');
    await reply(maya, duplicate, 'Third');
    await change(jo, kept, { closed: true });

    await maya.post(`clients/${kept.clientId}/merge`, { duplicateId: duplicate.clientId });
    expect((await jo.get('conversations', { search: 'Twice' })).items).toMatchObject([
      { clientId: kept.clientId, closed: false, assigneeId: jo.id, unreadCount: 1 },
    ]);
    expect(texts(await thread(jo, kept))).toEqual(['First', 'Second', 'Third']);
    expect(await seenBy(kept)).toEqual(['Second']);
    expect(await seenBy(duplicate)).toEqual(['First', 'Third']);
  });

  test('an export holds the messages and their files, and erasure removes both', async () => {
    const ada = await portalClient(site, clinic);
    const { clientId } = ada;
    const before = await badge(jo);
    const picture = withFile('rash.png', PNG, { clientId, text: 'Under the tape' });
    const { id, file } = await ada.post('portal/messages/file', picture);
    await reply(maya, ada, 'Take it off');

    const zip = await unzip(await download(site, maya, `clients/${clientId}/record.zip`));
    expect(zip['files/1 rash.png']).toEqual(PNG);
    expect(await pdfText(zip['record.pdf'])).toMatch(/Under the tape.*Take it off/s);

    const links = [file.previewUrl, (await jo.get(`messages/${id}/link`)).url];
    const statuses = () => Promise.all(links.map(statusOf));
    expect(await statuses()).toEqual([200, 200]);
    await maya.post(`clients/${clientId}/erasure`, {});
    await expect.poll(statuses, { timeout: 60_000 }).toEqual([404, 404]);
    expect((await thread(jo, ada)).total).toBe(0);
    expect((await jo.try.get(`messages/${id}/link`)).status).toBe(404);
    expect(await inbox(jo, {})).not.toContain(clientId);
    expect(await badge(jo)).toBe(before);
    await expect(reply(jo, ada, 'Hello?')).rejects.toThrow('ERASED');
  });
});
