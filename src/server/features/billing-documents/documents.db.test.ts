import { beforeAll, expect, test } from 'vitest';
import sharp from 'sharp';
import { withFile } from '../../../../test/support/caller.ts';
import { newEmail, openClinic } from '../../../../test/support/clinic.ts';
import { download } from '../../../../test/support/downloads.ts';
import { nextMail } from '../../../../test/support/outbox.ts';
import { pdfPages, pdfText } from '../../../../test/support/pdf.ts';
import { PNG } from '../../../../test/support/pictures.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer({ now: '2027-03-01T09:00:00Z' });
let clinic, practitioner, manager;

beforeAll(async () => {
  clinic = await openClinic(site, { email: 'desk@example.test' });
  ({ practitioner, manager } = clinic);
  await manager.patch(`team/${practitioner.id}`, { registrationNumber: 'PH-40417' });
  await manager.patch('billing-settings', {
    paymentDetails: 'Sort code 00-00-00',
    paymentLink: 'https://pay.example.test/?ref={number}&sum={amount}',
  });
});

const LINE = { description: 'Treatment', quantity: 1, unitPrice: 5000, taxRate: 20 };
const pdf = (path, who = practitioner) => download(site, who, `${path}/pdf`);
const aClient = (details = {}) =>
  practitioner.post('clients', { firstName: 'Ada', email: newEmail(), ...details });
const invoiceFor = (client, details = {}) =>
  practitioner.post('invoices', { clientId: client.id, lines: [LINE], issue: true, ...details });

test('an invoice shows its sums, the practitioner’s number and how to pay', async () => {
  const invoice = await invoiceFor(
    await aClient({ firstName: 'Ελένη Łucja', lastName: 'Иванова <b>' }),
  );
  const text = await pdfText(await pdf(`invoices/${invoice.id}`));
  for (const words of [
    `Invoice ${invoice.number}`,
    'Ελένη Łucja Иванова <b>',
    'Reg. no. PH-40417',
    'Tax at 20% on £50.00 £10.00',
    'Total £60.00',
    'Sort code 00-00-00',
    `ref=${invoice.number}&sum=60.00`,
  ]) {
    expect(text).toContain(words);
  }
});

test('a part-paid invoice’s link asks for what is left', async () => {
  const { id, number } = await invoiceFor(await aClient());
  await practitioner.post('payments', { invoiceId: id, amount: 2500, method: 'CASH' });
  expect(await pdfText(await pdf(`invoices/${id}`))).toContain(`ref=${number}&sum=35.00`);
});

test('an issued invoice’s PDF is the same after the client, clinic, logo and tax rate change', async () => {
  const picture = (background) =>
    sharp({ create: { width: 8, height: 8, channels: 4, background } })
      .webp()
      .toBuffer();
  await manager.put('clinic/logo', withFile('logo.webp', await picture('teal')));
  const client = await aClient({ addressLine1: '1 Old Road' });
  const { id } = await invoiceFor(client);
  const before = await pdf(`invoices/${id}`);
  expect(before.includes('/DCTDecode')).toBe(true);

  await practitioner.patch(`clients/${client.id}`, {
    lastName: 'Married',
    addressLine1: '2 New Road',
  });
  await manager.patch('clinic', {
    address: '9 Hill Street',
    defaultTaxRate: 5,
    pricesIncludeTax: true,
  });
  await manager.patch(`team/${practitioner.id}`, { registrationNumber: 'PH-1' });
  await manager.put('clinic/logo', withFile('logo.webp', await picture('red')));
  expect((await pdf(`invoices/${id}`)).equals(before)).toBe(true);
  await manager.patch('clinic', { pricesIncludeTax: false });
});

test('a damaged logo is left out', async () => {
  const damaged = Buffer.from(PNG).fill(7, 41, 50);
  await manager.put('clinic/logo', withFile('logo.png', damaged));
  const { id } = await invoiceFor(await aClient());
  expect(await pdfText(await pdf(`invoices/${id}`))).toContain('Harbour Physio');
});

test('a long invoice repeats its header, numbers its pages and loses no line', async () => {
  const lines = Array.from({ length: 70 }, (_, index) => ({
    ...LINE,
    description: `Visit ${index + 1}.`,
  }));
  const pages = await pdfPages(
    await pdf(`invoices/${(await invoiceFor(await aClient(), { lines })).id}`),
  );
  expect(pages.length).toBeGreaterThan(2);
  expect(pages[1]).toContain('DESCRIPTION');
  expect(pages[1]).toContain(`Page 2 of ${pages.length}`);
  expect(pages.join(' ').match(/Visit \d+\./g)).toEqual(
    lines.map(({ description }) => description),
  );
});

test('a credit note, a receipt and a statement tell one story', async () => {
  const client = await aClient();
  const invoice = await invoiceFor(client);
  const credit = await practitioner.post(`invoices/${invoice.id}/credit-notes`, {
    amount: 1200,
    reason: 'Shorter visit',
  });
  const payment = await practitioner.post('payments', {
    clientId: client.id,
    invoiceId: invoice.id,
    amount: 5000,
    method: 'CARD',
  });

  expect(await pdfText(await pdf(`invoices/${credit.id}`))).toMatch(
    new RegExp(`Corrects invoice ${invoice.number}.*Total credited -£12.00.*Shorter visit`),
  );
  expect(await pdfText(await pdf(`invoices/${invoice.id}`))).toMatch(
    /Paid by card, 1 Mar 2027 -£48.00.*Left to pay £0.00/,
  );
  expect(await pdfText(await pdf(`payments/${payment.id}`))).toMatch(
    /£48.00 Kept as credit £2.00 Received £50.00/,
  );
  expect(await pdfText(await pdf(`payers/${client.id}/statement`))).toMatch(
    /£60.00 £60.00.*-£12.00 £48.00.*-£50.00 -£2.00 In credit £2.00/,
  );
});

test('an invoice is mailed to its payer, with the PDF, and replies go to the clinic', async () => {
  const client = await aClient();
  const { id, number } = await invoiceFor(client);
  await practitioner.post(`invoices/${id}/mail`, {
    message: 'Hello & thanks\r\nBcc: x@example.test',
  });
  const mail = await nextMail(site, client.email);
  expect(mail).toMatchObject({
    subject: `Invoice ${number} from Harbour Physio`,
    replyTo: [{ address: 'desk@example.test' }],
  });
  expect(mail.bcc).toBeUndefined();
  expect(mail.text).toContain('Hello & thanks');
  expect(Buffer.from(mail.attachments[0].content).equals(await pdf(`invoices/${id}`))).toBe(true);
});

test('a draft, a payer without an address and one who has died are not mailed', async () => {
  const refusal = async (invoice) =>
    (await practitioner.try.post(`invoices/${invoice.id}/mail`)).body.message;
  expect(await refusal(await invoiceFor(await aClient(), { issue: false }))).toBe(
    'Issue the invoice first.',
  );
  expect(await refusal(await invoiceFor(await aClient({ email: null })))).toMatch(
    /no e-mail address/,
  );
  expect(await refusal(await invoiceFor(await aClient({ dateOfDeath: '2027-02-01' })))).toMatch(
    /has died/,
  );
});

test('staff print and mail a voucher, until it is void', async () => {
  const staff = await clinic.hire('STAFF');
  const { id, code } = await staff.post('vouchers', {
    kind: 'GIFT',
    amount: 7500,
    recipientName: 'Noor',
  });
  expect((await pdfText(await pdf(`vouchers/${id}`, staff))).replaceAll(' ', '')).toMatch(
    new RegExp(`£75.00ForNoor${code}`),
  );
  const email = newEmail();
  await staff.post(`vouchers/${id}/mail`, { email });
  expect((await nextMail(site, email)).text).toContain(code);
  await staff.post(`vouchers/${id}/void`);
  expect((await staff.try.post(`vouchers/${id}/mail`, { email })).status).toBe(409);
});
