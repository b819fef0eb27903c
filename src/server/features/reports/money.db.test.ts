import { beforeAll, describe, expect, test } from 'vitest';
import { expectRefusal, line, openBooks } from '../../../../test/support/books.ts';
import { download, unzip } from '../../../../test/support/downloads.ts';
import { expectMoneyToAgree, jumpTo, tableOf, valuesOf } from '../../../../test/support/reports.ts';
import { useServer } from '../../../../test/support/test-server.ts';

const site = useServer({ now: '2027-03-01T08:00:00Z', settings: { RATE_LIMITS: 'off' } });
const MARCH = { from: '2027-03-01', to: '2027-03-31' };
const IN_MARCH = 'from=2027-03-01&to=2027-03-31';

describe('the books of a small clinic in London', () => {
  let books, maya, tomas, ada, massage, shared;
  const report = (name, query = {}, who = maya) =>
    who.get(`reports/${name}`, { ...MARCH, ...query });
  const records = async (name, query) =>
    (await report(`${name}/records`, query)).items.map(({ cells }) =>
      cells.map(({ value }) => value),
    );

  beforeAll(async () => {
    books = await openBooks(site);
    ({ desk: maya, client: ada } = books);
    tomas = await books.hire('PRACTITIONER');
    const ben = await books.addClient('=Ben');
    massage = await books.addService({ name: 'Massage', price: 4000, taxRate: 20 });
    const followUp = async () =>
      line(5500, 0, { description: 'Follow-up', appointmentId: (await books.visit()).id });
    async function rub(clientId) {
      const visit = await books.visit({
        clientId,
        practitionerId: tomas.id,
        serviceId: massage.id,
      });
      return line(4000, 20, { description: 'Massage', appointmentId: visit.id });
    }
    const issueOn = async (date, ...draft) =>
      maya.post(`invoices/${(await books.draft(...draft)).id}/issue`, { date });

    await issueOn('2026-11-20', 1000, { clientId: ben.id });
    const february = await issueOn('2027-02-10', [await followUp()]);
    await books.pay(february, 5500, { method: 'CASH', date: '2027-02-10' });

    // 1 March: 10300 for the work of both, half paid. A gift and a pack are sold.
    shared = await books.issue([await followUp(), await rub(ada.id)]);
    await books.pay(shared, 5000);
    const gift = await maya.post('vouchers', {
      ...{ kind: 'GIFT', amount: 10_000, buyerId: ada.id, expiresOn: '2027-03-20' },
      payments: [{ method: 'CARD', amount: 10_000 }],
    });
    await maya.post('vouchers', {
      ...{ kind: 'PACK', amount: 10_000, sessions: 3, serviceIds: [books.service.id] },
      buyerId: ben.id,
      payments: [{ method: 'TRANSFER', amount: 10_000 }],
    });

    // 8 March: a pack session, and 4800 paid by gift and card.
    site.setClock('2027-03-08T08:00:00Z');
    await books.visit({ clientId: ben.id });
    const rubbed = await books.issue([await rub(ben.id)], { clientId: ben.id });
    await books.pay(rubbed, 2500, { method: 'VOUCHER', voucherCode: gift.code });
    await books.pay(rubbed, 2300);

    // 15 March: 1200 of that is credited, back on the gift. 6000 is paid as 2000 and 4000.
    site.setClock('2027-03-15T08:00:00Z');
    await maya.post(`invoices/${rubbed.id}/credit-notes`, { amount: 1200, refund: true });
    const other = await books.issue(6000);
    const cash = await books.pay(other, 2000, { method: 'CASH' });
    const mistake = await books.pay(other, 4000);
    await books.draft(999);
    await maya.post(`invoices/${(await books.issue(888)).id}/void`);

    // 31 March, late in the evening: 500 is refunded, and 700 paid on account.
    await jumpTo(site, '2027-03-31T22:00:00Z', maya, tomas, books.manager);
    await maya.post(`payments/${cash.id}/refund`, { amount: 500 });
    await maya.post('payments', { clientId: ben.id, amount: 700, method: 'CASH' });

    // 1 April in London, though not in UTC: the 10300 is settled, and the 4000 reversed.
    site.setClock('2027-03-31T23:10:00Z');
    await books.pay(shared, 5300);
    await maya.post(`payments/${mistake.id}/reverse`);
    site.setClock('2027-04-02T08:00:00Z');
  }, 180_000);

  test('income takes in all of 31 March, and is compared with February', async () => {
    const income = await report('income');
    expect(income).toMatchObject({ invoiced: 39_900, received: 29_500, step: 'day' });
    expect(valuesOf(income.totals)).toEqual({
      invoiced: 10_300 + 10_000 + 10_000 + 4800 - 1200 + 6000,
      received: 5000 + 10_000 + 10_000 + 2300 + 2000 - 500 + 700,
      earned: 9500 + 3333 + 4000 - 1000 + 6000,
      tax: 800 + 800 - 200,
      vouchersSold: 20_000,
      packSessions: 3333,
      giftsSpent: 2500 - 1200,
      forfeited: 8700,
    });
    expect(income.before).toMatchObject({ from: '2027-02-01', to: '2027-02-28' });
    expect(valuesOf(income.before.totals)).toMatchObject({ invoiced: 5500, received: 5500 });
    const [earned] = await books.runSql(
      `select sum(amount) from income_entries where date between '2027-03-01' and '2027-03-31'`,
    );
    expect(earned.sum).toBe(21_833);
  });

  test('income by week, practitioner, service and method', async () => {
    const weeks = await report('income', { step: 'week' });
    expect(tableOf(weeks, 'invoiced', 'received')).toEqual([
      ['1 Mar – 7 Mar 2027', 30_300, 25_000],
      ['8 Mar – 14 Mar 2027', 4800, 2300],
      ['15 Mar – 21 Mar 2027', 4800, 2000],
      ['22 Mar – 28 Mar 2027', 0, 0],
      ['29 Mar – 31 Mar 2027', 0, 200],
    ]);
    expect(weeks.groups.map(({ before }) => before?.invoiced.value)).toEqual([
      0,
      5500,
      0,
      0,
      undefined,
    ]);

    // The 5000 is shared 5500 to 4800.
    const split = async (by) =>
      tableOf(await report('income', { by }), 'invoiced', 'received', 'earned');
    expect(await split('practitioner')).toEqual([
      ['Maya Lindqvist', 5500 + 20_000 + 6000, 2670 + 20_000 + 1500, 5500 + 3333 + 6000],
      ['Tomas Reyes', 4800 + 4800 - 1200, 2330 + 2300, 7000],
      ['No practitioner', 0, 700, 0],
    ]);
    expect(await split('service')).toEqual([
      ['Vouchers', 20_000, 20_000, 0],
      ['Massage', 8400, 4630, 7000],
      ['Other lines', 6000, 1500, 6000],
      ['Follow-up', 5500, 2670, 8833],
      ['Paid on account', 0, 700, 0],
    ]);
    expect(tableOf(await report('income', { by: 'method' }), 'received', 'giftsSpent')).toEqual([
      ['Card', 17_300, 0],
      ['Cash', 2200, 0],
      ['Bank transfer', 10_000, 0],
      ['Gift voucher', 0, 1300],
    ]);
    for (const filter of [{ practitionerId: tomas.id }, { serviceId: massage.id }])
      expect(await report('income', filter)).toMatchObject({ invoiced: 8400, received: 4630 });
  });

  test('a refund comes off the day it was made, and off what it had paid for', async () => {
    const lastDay = await report('income', { from: '2027-03-31', by: 'service' });
    expect(tableOf(lastDay, 'received')).toEqual([
      ['Other lines', -500],
      ['Paid on account', 700],
    ]);
  });

  test('tax by rate', async () => {
    expect(tableOf(await report('tax'), 'net', 'tax', 'total')).toEqual([
      ['20%', 7000, 1400, 8400],
      ['0%', 21_500, 0, 21_500],
      ['Gift vouchers (no tax)', 10_000, 0, 10_000],
    ]);
  });

  test('aged debt is as it stood on the day, without a payment that was reversed since', async () => {
    const debt = await report('aged-debt', { by: 'payer' });
    const nothing = { notDue: 0, upTo30: 0, upTo60: 0, upTo90: 0, over90: 0 };
    expect(valuesOf(debt.totals)).toEqual({ ...nothing, owed: 10_800, upTo30: 9800, over90: 1000 });
    expect(valuesOf(debt.before.totals)).toEqual({ ...nothing, owed: 1000, upTo90: 1000 });
    expect(tableOf(debt, 'owed')).toEqual([
      ['Ada Okafor', 5300 + 4500],
      ['=Ben', 1000],
    ]);
    // The 10300 was due on the 15th, and so is not yet late on that day.
    expect(tableOf(await report('aged-debt', { to: '2027-03-15' }), 'owed')).toEqual([
      ['Not yet due', 5300 + 4000],
      ['Over 90 days', 1000],
    ]);
  });

  test('voucher liability runs on from period to period, and foresees no expiry', async () => {
    const liability = await report('voucher-liability', { from: '2027-03-08', step: 'week' });
    expect(valuesOf(liability.totals)).toEqual({
      ...{ broughtForward: 20_000, sold: 0, given: 0, used: -4633, refunded: 0, lapsed: -8700 },
      liability: 6667,
    });
    expect(tableOf(liability, 'liability').map(([, value]) => value)).toEqual([
      14_167, 6667, 6667, 6667,
    ]);
    const behind = await records('voucher-liability', { group: '2027-03-09', figure: 'liability' });
    expect(behind.reduce((sum, row) => sum + row.at(-1), 0)).toBe(14_167);

    await maya.post('vouchers', { kind: 'GIFT', amount: 300, expiresOn: '2027-04-10' });
    const april = await report('voucher-liability', {
      from: '2027-04-01',
      to: '2027-04-30',
      by: 'kind',
    });
    expect(tableOf(april, 'liability', 'given')).toEqual([
      ['Gift voucher', 300, 300],
      ['Session pack', 6667, 0],
    ]);
  });

  test('they agree with the lists of invoices, payments and vouchers', async () => {
    for (const from of ['2026-01-01', '2027-03-15'])
      await expectMoneyToAgree(maya, { from, to: '2027-04-30' });
  });

  test('the records behind a figure link to the invoice and the client, and are audited', async () => {
    const query = { by: 'practitioner', group: tomas.id, figure: 'invoiced', pageSize: 2, page: 2 };
    const { items, total, columns } = await report('income/records', query);
    expect([total, items.length, columns[0]]).toEqual([3, 1, { label: 'Date', kind: 'date' }]);
    expect(items[0].cells.slice(0, 6)).toEqual([
      { value: '2027-03-01' },
      { value: shared.number, link: { to: 'invoice', id: shared.id } },
      { value: 'Ada Okafor', link: { to: 'client', id: ada.id } },
      { value: 'Massage' },
      { value: null },
      { value: 4800 },
    ]);
    const log = JSON.stringify(await books.manager.get('audit-log'));
    expect(log).toMatch(/report\.records-opened/);
    expect(log).not.toMatch(/Okafor/);
  });

  test('the table and the records are exported, with names as text', async () => {
    const csv = async (query) =>
      (await download(site, maya, `reports/${query}&${IN_MARCH}`)).toString().trim().split('\r\n');
    expect(await csv('aged-debt/export?by=payer')).toEqual([
      'Payer,Owed,Not yet due,1–30 days,31–60 days,61–90 days,Over 90 days',
      'Ada Okafor,98,0,98,0,0,0',
      `"'=Ben",10,0,0,0,0,10`,
    ]);
    expect(await csv('aged-debt/export?records=true&figure=over90')).toEqual([
      'Date,Invoice,Payer,Client,Due,Days late,Total,Owed',
      `2026-11-20,INV-0001,"'=Ben","'=Ben",2026-12-04,117,10,10`,
    ]);
    const workbook = await unzip(
      await download(site, maya, `reports/income/export?format=xlsx&step=month&${IN_MARCH}`),
    );
    expect(Object.values(workbook).join()).toContain('<v>218.33</v>');
    expect(JSON.stringify(await books.manager.get('audit-log'))).toMatch(/report\.exported/);
  });

  test('bad requests are refused with their cause', async () => {
    const asking = (name, query) => maya.try.get(`reports/${name}`, { ...MARCH, ...query });
    await expectRefusal(asking('constructor'), 404);
    await expectRefusal(asking('income', { to: '2027-02-28' }), 400, /before the first/);
    await expectRefusal(asking('income', { by: 'toString' }), 400, /period, practitioner, service/);
    await expectRefusal(asking('income/records', { figure: 'profit' }), 400, /invoiced, received/);
    await expectRefusal(asking('aged-debt', { serviceId: massage.id }), 400, /cannot be filtered/);
    await expectRefusal(asking('utilisation', { to: '2029-03-31' }), 400, /at most 732 days/);
    const always = await report('income', { from: '1850-01-01', to: '2199-12-31' });
    expect([always.invoiced, always.step, always.groupCount]).toEqual([46_400, 'year', 350]);
  });

  test('a narrowed practitioner finds their own takings only, and a withheld export', async () => {
    await books.manager.patch(`team/${tomas.id}`, { ownTakingsOnly: true, exportWithheld: true });
    const own = await report('income', {}, tomas);
    expect(valuesOf(own.totals)).toMatchObject({
      invoiced: 3600,
      received: 2300,
      earned: 3000,
      forfeited: 0,
    });
    expect((await tomas.get('invoices', MARCH)).totals.total).toBe(3600);
    expect((await tomas.get('payments', MARCH)).totals.received).toBe(2300);
    expect(await report('income', { practitionerId: maya.id }, tomas)).toMatchObject({
      invoiced: 0,
      received: 0,
    });
    expect(valuesOf((await report('tax', {}, tomas)).totals).total).toBe(3600);
    expect((await report('aged-debt/records', {}, tomas)).total).toBe(0);
    expect(JSON.stringify(await report('income/records', {}, tomas))).not.toContain('Okafor');
    expect((await tomas.get('reports')).items.map(({ name }) => name)).not.toContain(
      'voucher-liability',
    );
    await expectRefusal(
      tomas.try.get('reports/voucher-liability/records', MARCH),
      403,
      /own takings/,
    );
    await expectRefusal(tomas.try.get('reports/appointments/export', MARCH), 403);
  });
});

test('an opening balance is debt, but neither invoiced nor received', async () => {
  site.setClock('2027-03-01T08:00:00Z');
  const books = await openBooks(site);
  const { id } = await books.draft(9000);
  await books.runSql(
    `update invoices set opening = true, number = 'Old 1', status = 'ISSUED', due_date = date where id = '${id}'`,
  );
  await books.runSql(`
    insert into payments (number, kind, method, amount, date, payer_client_id, created_at, opening)
    values (1, 'PAYMENT', 'OTHER', 400, '2027-03-01', '${books.client.id}', now(), true)`);
  await books.pay({ id, clientId: books.client.id }, 2000);
  const totals = async (name) => valuesOf((await books.desk.get(`reports/${name}`, MARCH)).totals);
  expect(await totals('income')).toMatchObject({ invoiced: 0, earned: 0, received: 2000 });
  expect(await totals('tax')).toEqual({ net: 0, tax: 0, total: 0 });
  expect(await totals('aged-debt')).toMatchObject({ owed: 7000 });
});

test('in Los Angeles, a payment at 07:30Z on 1 February is January’s', async () => {
  site.setClock('2027-02-01T07:00:00Z');
  const books = await openBooks(site, { timeZone: 'America/Los_Angeles' });
  site.setClock('2027-02-01T07:30:00Z');
  await books.pay(await books.issue(6000), 2000);
  site.setClock('2027-02-02T12:00:00Z');
  const query = { from: '2027-01-01', to: '2027-02-28', step: 'month' };
  expect(tableOf(await books.desk.get('reports/income', query), 'invoiced', 'received')).toEqual([
    ['January 2027', 6000, 2000],
    ['February 2027', 0, 0],
  ]);
});
