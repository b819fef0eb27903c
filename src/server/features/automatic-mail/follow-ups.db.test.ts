import { expect, test } from 'vitest';
import { openMailingClinic, subjects } from '../../../../test/support/automatic-mail.ts';
import { line } from '../../../../test/support/books.ts';
import { newEmail } from '../../../../test/support/clinic.ts';
import { at } from '../../../../test/support/diary.ts';
import { prescribe, sessionOf } from '../../../../test/support/exercise-logs.ts';
import { portalLogin } from '../../../../test/support/portal.ts';
import { useSmtp } from '../../../../test/support/smtp.ts';
import { useServer } from '../../../../test/support/test-server.ts';
import { inClinic } from '../../platform/context.ts';

const smtp = useSmtp();
const site = useServer({ settings: Object.assign(smtp.settings, { RATE_LIMITS: 'off' }) });

const open = (details = {}) => openMailingClinic(site, smtp, details);
const noon = (day) => at('12:00', `2027-${day}`);
const recipients = (mails) => mails.flatMap((mail) => mail.recipients);

test('a wording is checked, previewed, used, and put back', async () => {
  const { manager, set, book, mailAfter } = await open({ phone: null });
  const path = 'automatic-mail/CONFIRMATION';
  const body = 'Dear {{ client.name }},\n\nRing {{clinic.phone}}.\n\nBring shorts.';
  expect(await manager.post(`${path}/preview`, { body })).toMatchObject({
    body: 'Dear Alex Morgan,\n\nBring shorts.',
    buttons: ['View or cancel', 'See your appointments'],
  });
  const refusal = async (kind, changes) =>
    (await manager.try.patch(`automatic-mail/${kind}`, changes)).body;
  expect((await refusal('RECALL', { body: '{{invoice.balance}}' })).errors[0].path).toBe('body');
  expect((await refusal('RECALL', { sms: 'Hello' })).errors[0].path).toBe('sms');
  expect((await refusal('REMINDER', { timing: [0] })).message).toMatch(/between 1 and 336 hours/);
  expect((await refusal('REMINDER', { timing: [1, 2, 3, 4] })).message).toMatch(/at most 3/);

  const { builtIn } = await set('CONFIRMATION', { body, version: 1 });
  expect((await refusal('CONFIRMATION', { body, version: 1 })).code).toBe('STALE_VERSION');
  await book(at('10:00'));
  expect((await mailAfter({ minutes: 6 }))[0].text).toContain('Dear Ada Okafor,\n\nBring shorts.');
  expect((await set('CONFIRMATION', { body: builtIn.body })).body).toBe(builtIn.body);

  for (const { id } of (await manager.get('automatic-mail')).items) {
    const preview = await manager.post(`automatic-mail/${id}/preview`, {});
    expect(JSON.stringify(preview)).not.toMatch(/{{|undefined/);
  }
});

test('a new programme is told once, not at night, and a lapse is nudged once', async () => {
  const clinic = await open();
  const { desk, ada, addMailed, set, mailAfter } = clinic;
  const login = await portalLogin(site, clinic, ada.id, ada.email);
  await set('MISSED_EXERCISES', { enabled: true });
  site.setClock(at('22:00', '2027-02-22'));
  const programme = await prescribe(desk, ada.id);
  await prescribe(desk, (await addMailed('Without the portal')).id);
  expect(await mailAfter({ minutes: 30 })).toEqual([]);
  const [told, ...others] = await mailAfter(at('08:00', '2027-02-23'));
  expect([told.subject, others]).toEqual(['New exercises for Ada from Harbour Physio', []]);
  expect(told.text).not.toContain(programme.title);

  expect(await mailAfter(noon('02-25'))).toEqual([]);
  expect(subjects(await mailAfter(noon('02-26')))).toEqual(['How are the exercises going, Ada?']);
  expect(await mailAfter(noon('02-27'))).toEqual([]);
  expect(await mailAfter(noon('03-14'))).toEqual([]);

  await login.post('portal/logs', sessionOf(programme, { doneAt: noon('03-14') }));
  expect(await mailAfter(noon('03-17'))).toEqual([]);
  expect(await mailAfter(noon('03-18'))).toHaveLength(1);
});

test('a recall is mailed once, without its reason, unless it is old, done or needless', async () => {
  const { desk, ada, addMailed, book, set, mailAfter } = await open();
  const recall = async (name, dueOn = '2027-02-23') => {
    const { id: clientId } = name ? await addMailed(name) : ada;
    return desk.post('recalls', { clientId, dueOn, reason: 'Pelvic pain' });
  };
  await recall(null);
  await recall('Backlog', '2027-02-21');
  await desk.patch(`recalls/${(await recall('Done')).id}`, { completed: true });
  await set('CONFIRMATION', { enabled: false });
  await book(at('10:00', '2027-04-01'), { clientId: (await recall('Booked')).clientId });
  await set('RECALL', { enabled: true });

  expect(await mailAfter(at('07:00', '2027-02-23'))).toEqual([]);
  const mails = await mailAfter(noon('02-23'));
  expect(recipients(mails)).toEqual([ada.email]);
  expect(mails[0].text).not.toContain('Pelvic');
  expect(await mailAfter(noon('02-24'))).toEqual([]);
});

test('an overdue invoice is chased from its own payer, at each step once, and never an insurer’s', async () => {
  const { id: clinicId, desk, ada, addMailed, set, mailAfter } = await open();
  const issue = async (clientId, price, fields = {}) => {
    const draft = { clientId, lines: [line(price)], dueDate: '2027-02-23', ...fields };
    return desk.post(`invoices/${(await desk.post('invoices', draft)).id}/issue`, {});
  };
  const contact = (kind) => desk.post('contacts', { kind, name: kind, email: newEmail() });
  const [insurer, father] = [await contact('INSURER'), await contact('RELATIVE')];
  const [leo, inCredit] = [await addMailed('Leo'), await addMailed('Cy')];
  await issue(ada.id, 4000, { payerId: insurer.id });
  const [first, second] = [await issue(ada.id, 1000), await issue(ada.id, 2000)];
  await issue(leo.id, 3000, { payerId: father.id });
  const mother = await addMailed('Ines');
  await issue(leo.id, 700, { payerId: mother.id });
  const old = await issue((await addMailed('Backlog')).id, 500, { dueDate: '2027-02-22' });
  const imported = await desk.post('invoices', { clientId: leo.id, lines: [line(900)] });
  const asOpening = { opening: true, status: 'ISSUED', dueDate: '2027-02-23' };
  await inClinic(site.platform, { clinicId }, ({ db }) =>
    db.updateTable('invoices').set(asOpening).where('id', '=', imported.id).execute(),
  );
  await issue(inCredit.id, 500);
  await desk.post('payments', {
    clientId: inCredit.id,
    amount: 500,
    method: 'CASH',
    allocations: [],
  });

  expect(await mailAfter(at('07:00', '2027-03-02'))).toEqual([]);
  await set('OVERDUE_INVOICE', { enabled: true });
  const mails = await mailAfter(noon('03-02'));
  expect(recipients(mails)).toEqual([ada.email, father.email, mother.email]);
  expect(mails[0].text).toMatch(new RegExp(`£30.00[^]*${first.number}[^]*${second.number}`));
  expect(mails[1].text).toMatch(/for Leo, due on 23 Feb 2027: £30.00/);
  expect(mails[2].text).not.toContain('for Leo');
  expect(await mailAfter(noon('03-09'))).toEqual([]);

  for (const { id: invoiceId, clientId, total: amount } of [first, old])
    await desk.post('payments', { clientId, invoiceId, amount, method: 'CASH' });
  const [again] = await mailAfter(noon('03-16'));
  expect(again.text).toContain('£20.00 as overdue');
  expect(await mailAfter(noon('03-23'))).toEqual([]);
});
