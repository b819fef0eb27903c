import { beforeAll, expect, test } from 'vitest';
import { newEmail, openClinic } from '../../../../test/support/clinic.ts';
import { pdfText } from '../../../../test/support/pdf.ts';
import { portalClient, portalLogin } from '../../../../test/support/portal.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer();
let clinic, practitioner;

beforeAll(async () => {
  clinic = await openClinic(site);
  ({ practitioner } = clinic);
  await clinic.manager.patch('billing-settings', {
    paymentDetails: 'Sort code 00-00-00',
    paymentLink: 'https://pay.example.test/?sum={amount}',
  });
});

const lines = [{ description: 'Treatment', quantity: 1, unitPrice: 5000, taxRate: 0 }];
const aClient = (details) => practitioner.post('clients', { firstName: 'Leo', ...details });
const bill = (clientId, details) =>
  practitioner.post('invoices', { clientId, lines, issue: true, ...details });
const pay = (details) =>
  practitioner.post('payments', { amount: 2000, method: 'CARD', ...details });
const ids = async (login, list) =>
  (await login.get(`portal/${list}`)).items.map(({ id }) => id).sort();
const pdf = ({ accessToken }, path) =>
  fetch(`${site.url}/v1/portal/${path}/pdf`, {
    headers: { authorization: `Bearer ${accessToken}` },
  });
const textOf = async (answer) => pdfText(Buffer.from(await (await answer).arrayBuffer()));
const aGuardian = (child, details) =>
  practitioner.post(`clients/${child.id}/relations`, {
    relationship: 'PARENT',
    isGuardian: true,
    ...details,
  });

/** The mother is a client whose own record is not linked, and the father a contact. */
async function separatedParents() {
  const child = await aClient({
    dateOfBirth: '2020-01-01',
    phone: '0161 496 0001',
    addressLine1: '1 Refuge Road',
  });
  const ines = await aClient({ firstName: 'Ines', email: newEmail() });
  await aGuardian(child, { relativeClientId: ines.id });
  const tom = await aGuardian(child, { name: 'Tom', email: newEmail() });
  const mother = Object.assign(await portalLogin(site, clinic, child.id, ines.email), {
    payerId: ines.id,
  });
  const father = Object.assign(await portalLogin(site, clinic, child.id, tom.email), {
    payerId: tom.relativeContactId,
  });
  return { child, mother, father };
}

test('a client sees what is left to pay and how, but no draft, void or insurer’s invoice', async () => {
  const ada = await portalClient(site, clinic);
  const own = await bill(ada.clientId, { note: 'Thanks' });
  const payment = await pay({ invoiceId: own.id });
  const reversed = await pay({ invoiceId: own.id, amount: 100 });
  await practitioner.post(`payments/${reversed.id}/reverse`, { reason: 'Typed twice' });
  const insurer = await practitioner.post('contacts', {
    kind: 'INSURER',
    name: 'Axa',
    email: ada.email,
  });
  await practitioner.patch(`clients/${ada.clientId}`, { billedContactId: insurer.id });
  const hidden = [
    await bill(ada.clientId, { payerId: ada.clientId, issue: false }),
    await bill(ada.clientId, { payerId: ada.clientId }),
    await bill(ada.clientId, { payerId: insurer.id }),
  ];
  await practitioner.post(`invoices/${hidden[1].id}/void`, { reason: 'A mistake' });
  await pay({ invoiceId: hidden[2].id });

  expect(await ada.get('portal/invoices')).toMatchObject({
    total: 1,
    leftToPay: 3000,
    items: [
      {
        id: own.id,
        balance: 3000,
        isOverdue: false,
        paymentDetails: 'Sort code 00-00-00',
        paymentLink: 'https://pay.example.test/?sum=30.00',
      },
    ],
  });
  expect((await ada.get('portal/receipts')).items).toEqual([
    { id: payment.id, number: payment.number, date: payment.date, amount: 2000 },
  ]);
  expect(await textOf(pdf(ada, `invoices/${own.id}`))).toContain('Left to pay £30.00');
  expect(await textOf(pdf(ada, `receipts/${payment.id}`))).toContain(`Receipt ${payment.number}`);
  for (const { id } of hidden) expect((await pdf(ada, `invoices/${id}`)).status).toBe(404);
});

test('each guardian sees what is billed to them for the child, and nothing else', async () => {
  const { child, mother, father } = await separatedParents();
  const hers = await bill(child.id, { payerId: mother.payerId });
  const his = await bill(child.id, { payerId: father.payerId });
  const childs = await bill(child.id, { payerId: child.id });
  const herOwnCare = await bill(mother.payerId);
  const forTheChild = await pay({ invoiceId: hers.id });
  const forBoth = await pay({
    payerId: mother.payerId,
    allocations: [hers, herOwnCare].map(({ id }) => ({ invoiceId: id, amount: 1000 })),
  });
  await pay({ invoiceId: childs.id });

  expect([await ids(mother, 'invoices'), await ids(father, 'invoices')]).toEqual([
    [hers.id],
    [his.id],
  ]);
  expect([await ids(mother, 'receipts'), await ids(father, 'receipts')]).toEqual([
    [forTheChild.id],
    [],
  ]);
  for (const [who, path] of [
    [father, `invoices/${hers.id}`],
    [father, `invoices/${childs.id}`],
    [father, `receipts/${forTheChild.id}`],
    [mother, `receipts/${forBoth.id}`],
  ]) {
    expect((await pdf(who, path)).status).toBe(404);
  }

  await portalLogin(site, clinic, mother.payerId, mother.email);
  expect(await ids(mother, 'receipts')).toEqual([forTheChild.id, forBoth.id].sort());
});

test('a child’s own invoices go to a sole guardian, and an adult keeps theirs beside a carer', async () => {
  const child = await aClient({ dateOfBirth: '2020-01-01' });
  const { email } = await aGuardian(child, { name: 'Ines', email: newEmail() });
  const mother = await portalLogin(site, clinic, child.id, email);
  const invoice = await bill(child.id);
  expect(await ids(mother, 'invoices')).toEqual([invoice.id]);
  // He has no login, but the address on the record may be his.
  await aGuardian(child, { name: 'Tom' });
  expect(await ids(mother, 'invoices')).toEqual([]);
  expect((await mother.get(`portal/details?clientId=${child.id}`)).contact).toBeNull();

  const ada = await portalClient(site, clinic, { dateOfBirth: '1950-01-01' });
  await portalLogin(site, clinic, ada.clientId);
  const own = await bill(ada.clientId);
  expect(await ids(ada, 'invoices')).toEqual([own.id]);
});

test('balances show no gift meant for someone else, and nobody who shares a pack', async () => {
  const ada = await portalClient(site, clinic);
  const friend = await aClient({ firstName: 'Zebedee' });
  const service = await practitioner.post('services', {
    name: 'Massage',
    durationMinutes: 30,
    price: 4000,
  });
  const make = (details) =>
    practitioner.post('vouchers', { kind: 'GIFT', amount: 2500, ...details });
  const held = await make({ buyerId: friend.id, holderIds: [ada.clientId] });
  const unnamed = await make({ buyerId: ada.clientId });
  const pack = await make({
    kind: 'PACK',
    sessions: 5,
    serviceIds: [service.id],
    buyerId: friend.id,
    holderIds: [friend.id, ada.clientId],
  });
  await make({ buyerId: ada.clientId, holderIds: [friend.id] });
  await make({ buyerId: ada.clientId, recipientName: 'Gran' });
  await practitioner.post(`vouchers/${(await make({ holderIds: [ada.clientId] })).id}/void`, {
    reason: 'Lost',
  });

  const { items } = await ada.get('portal/vouchers');
  expect(Object.fromEntries(items.map(({ id, code, left }) => [id, [code, left]]))).toEqual({
    [held.id]: [held.code, 2500],
    [unnamed.id]: [null, 2500],
    [pack.id]: [null, 5],
  });
  expect(JSON.stringify(items)).not.toMatch(new RegExp(`Zebedee|${friend.id}`));
});

test('a client changes their own details, and neither sees nor changes the clinic’s', async () => {
  const ada = await portalClient(site, clinic, { medicalAlerts: 'Pacemaker', note: 'Often late' });
  const { clientId } = ada;
  const before = await ada.get(`portal/details?clientId=${clientId}`);
  expect(JSON.stringify(before)).not.toMatch(/Pacemaker|Often late/);

  const change = { clientId, version: before.version, phone: '0161 496 0002', pronouns: 'she' };
  await ada.patch('portal/details', { ...change, medicalAlerts: '', lastName: 'Other' });
  expect(await practitioner.get(`clients/${clientId}`)).toMatchObject({
    phone: '0161 496 0002',
    pronouns: 'she',
    medicalAlerts: 'Pacemaker',
    lastName: 'Okafor',
  });
  expect((await ada.try.patch('portal/details', change)).status).toBe(409);
});

test('a shared child’s contact details are neither shown nor changed', async () => {
  const { child, father } = await separatedParents();
  const details = await father.patch('portal/details', {
    clientId: child.id,
    preferredName: 'Lee',
  });
  expect(details).toMatchObject({ preferredName: 'Lee', contact: null });
  expect(JSON.stringify(details)).not.toMatch(/Refuge|496/);
  expect((await father.try.patch('portal/details', { clientId: child.id, phone: '' })).status).toBe(
    403,
  );
});

test('a consent is recorded as from the portal, and only the clinic learns by whom', async () => {
  const { child, mother, father } = await separatedParents();
  const decide = (who, given) =>
    who.post('portal/consents', { clientId: child.id, kind: 'MARKETING', given });
  await decide(father, true);
  await decide(mother, false);

  const { items } = await practitioner.get(`clients/${child.id}/consents`);
  expect(items).toMatchObject([
    { given: false, method: 'PORTAL', recordedByName: mother.email },
    { given: true, method: 'PORTAL', recordedByName: father.email },
  ]);
  expect((await father.get(`portal/consents?clientId=${child.id}`)).items).toEqual([
    { kind: 'MARKETING', given: false, decidedOn: items[0].decidedOn },
  ]);
  await practitioner.post(`clients/${child.id}/erasure`);
  expect((await mother.try.get('portal/me')).status).toBe(401);
});

test('a form is filled in once without its link, then leaves the portal, as does an expired one', async () => {
  const { child, mother, father } = await separatedParents();
  const choices = [
    { label: 'Easy', score: 0 },
    { label: 'Hard', score: 3 },
  ];
  const { id: templateId } = await practitioner.post('form-templates', {
    name: 'Stairs',
    questions: [{ id: 'a', kind: 'ONE_CHOICE', label: 'Stairs?', required: true, choices }],
  });
  const send = () => practitioner.post(`clients/${child.id}/forms`, { templateId });
  const [{ id }, late] = [await send(), await send()];
  const submit = (who, answers, form = id) =>
    who.try.post(`portal/forms/${form}/submit`, { answers });
  const answers = [{ questionId: 'a', value: 'Hard' }];

  expect((await mother.get(`portal/forms/${id}`)).questions[0].choices[1].score).toBeNull();
  expect((await submit(mother, [])).status).toBe(400);
  const both = await Promise.all([submit(mother, answers), submit(father, answers)]);
  expect(both.filter(({ status }) => status === 200)).toHaveLength(1);
  expect((await practitioner.get(`clients/${child.id}/filled-forms`)).items).toMatchObject([
    { id, score: 3 },
  ]);
  expect((await father.try.get(`portal/forms/${id}`)).status).toBe(404);
  expect(await ids(father, `forms?clientId=${child.id}`)).toEqual([late.id]);

  site.travel({ days: 15 });
  expect(await ids(father, `forms?clientId=${child.id}`)).toEqual([]);
  expect((await submit(father, answers, late.id)).status).toBe(404);
});
