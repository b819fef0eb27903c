import { beforeAll, expect, test } from 'vitest';
import { withFile } from '../../../../test/support/caller.ts';
import { at, openDiary } from '../../../../test/support/diary.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer({ now: at('12:00') });
let diary, staff, path;
const titles = async (reader, query) =>
  (await reader.get(path, query)).items.map(({ title }) => title);

beforeAll(async () => {
  diary = await openDiary(site);
  staff = await diary.hire('STAFF');
  const { desk, client, book, setStatus } = diary;
  const [clientId, own] = [client.id, `clients/${client.id}`];
  path = `${own}/timeline`;

  await desk.post(`${own}/consents`, { kind: 'TREATMENT', given: true, decidedOn: '2027-01-04' });
  await desk.post(`${own}/cases`, { complaint: 'Neck pain', openedOn: '2027-02-01' });
  await setStatus(await book(at('09:00', '2027-02-01')), 'NO_SHOW');
  await book(at('09:00', '2027-04-01'));
  await desk.post(`${own}/outcomes`, { measure: 'PAIN', value: 7 });
  await desk.post(`${own}/letters`, { subject: 'Findings' });
  await desk.post(`${own}/files`, withFile('scan.png', PNG));
  await desk.post(`${own}/files`, withFile('card.png', PNG, { clinical: false }));
  await desk.post('programme-requests', { clientId, description: 'Something for the desk' });
  await desk.post('recalls', { clientId, dueOn: '2027-09-01', reason: 'Review' });
  await desk.post('recalls', {
    clientId: (await diary.addClient('Bo')).id,
    dueOn: '2027-10-01',
    reason: 'Other',
  });
});

test('holds what has happened to this client, latest first, in pages', async () => {
  const { items, total } = await diary.desk.get(path);
  expect(items.map(({ kind }) => kind).join(' ')).toBe(
    'RECALL REQUEST FILE FILE LETTER OUTCOME APPOINTMENT CASE CONSENT',
  );
  expect(items.slice(-3)).toMatchObject([
    { when: at('09:00', '2027-02-01'), title: 'Follow-up', flag: 'No-show' },
    { when: '2027-02-01', title: 'Case opened', detail: 'Neck pain' },
    { when: '2027-01-04', detail: 'Treatment: yes' },
  ]);
  expect(await diary.desk.get(path, { page: 2, pageSize: 4 })).toEqual({
    items: items.slice(4, 8),
    total,
  });
  expect(await titles(diary.desk, { kinds: 'RECALL,LETTER' })).toEqual([
    expect.stringMatching(/^Recall set for 1 Sept? 2027$/),
    'Letter: Findings',
  ]);
});

test('staff see nothing clinical, not even by asking for it', async () => {
  const { items, total } = await staff.get(path);
  expect(items.map(({ kind }) => kind).join(' ')).toBe(
    'RECALL REQUEST FILE APPOINTMENT CASE CONSENT',
  );
  expect([total, items[2].detail]).toEqual([6, 'card.png']);
  expect(await titles(staff, { kinds: 'NOTE,OUTCOME,LETTER' })).toEqual([]);
});

test('notes and money are for practitioners, and a narrowed one sees only their own takings', async () => {
  const { desk, manager, hire, addClient } = diary;
  const { id: clientId } = await addClient('Cy');
  const lines = [{ description: 'Report', quantity: 1, unitPrice: 5000, taxRate: 0 }];
  const invoice = await desk.post('invoices', { clientId, lines });
  await desk.post(`invoices/${invoice.id}/issue`, {});
  await desk.post('payments', { clientId, amount: 2000, method: 'CASH', invoiceId: invoice.id });
  await desk.post(`clients/${clientId}/notes`, { text: 'Stiff' });
  const colleague = await hire('PRACTITIONER');
  const kinds = async (reader) =>
    (await reader.get(`clients/${clientId}/timeline`)).items.map(({ kind }) => kind).sort();

  expect(await kinds(colleague)).toEqual(['INVOICE', 'NOTE', 'PAYMENT']);
  expect(await kinds(staff)).toEqual([]);
  await manager.patch(`team/${colleague.id}`, { ownTakingsOnly: true });
  expect(await kinds(colleague)).toEqual(['NOTE']);
});
