import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { expect, vi } from 'vitest';
import { line } from '../../support/books.ts';
import { openDiary } from '../../support/diary.ts';
import { PATIENTLY, start } from './installation.ts';

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 50);
const DESKS = 4;
const FIRST_HOUR = Date.parse('2025-01-06T00:00Z');

/** Desks that each see one client after another through, from booking to payment, until stopped. */
function keepWorking(diary) {
  const work = { visits: [], acknowledged: 0, interrupted: 0, isOver: false };

  /** Sent again under the same key until it is answered, as the panel's user would. */
  async function write(path, input) {
    const headers = { 'idempotency-key': randomUUID() };
    for (let tries = 0; ; tries += 1) {
      const answer = await diary.desk.try.post(path, input, headers).catch(() => undefined);
      if (answer?.status === 200) {
        work.acknowledged += 1;
        return answer.body.data;
      }
      if (answer && answer.body.code !== 'DATABASE_UNAVAILABLE')
        throw new Error(`${path}: ${JSON.stringify(answer.body)}`);
      if (work.hasFailed) throw new Error('The test is over');
      if (tries === 0) work.interrupted += 1;
      await setTimeout(100);
    }
  }

  async function seeClient() {
    const visit = {};
    const nth = work.visits.push(visit);
    const { id: clientId } = await write('clients', { firstName: `Client ${nth}` });
    const when = new Date(FIRST_HOUR + nth * 3_600_000).toISOString();
    const appointment = await write('appointments', diary.booking(when, { clientId }));
    const draft = await write(`clients/${clientId}/notes`, { text: `Visit ${nth}` });
    const note = await write(`notes/${draft.id}/sign`, {});
    const lines = [line(4500, 0, { appointmentId: appointment.id }), line(nth)];
    const bill = await write('invoices', { clientId, lines });
    const invoice = await write(`invoices/${bill.id}/issue`, {});
    const paying = { clientId, invoiceId: bill.id, amount: 4500 + nth, method: 'CARD' };
    const payment = await write('payments', paying);
    Object.assign(visit, { nth, clientId, appointment, note, invoice, payment });
  }

  const desk = async () => {
    while (!work.isOver) await seeClient();
  };
  work.ended = Promise.all(Array.from({ length: DESKS }, desk));
  return work;
}

/** Calls `crash(round, killServer)` again and again under the desks, then checks all their work. */
export async function expectToSurvive(settings, crash) {
  let server = await start(settings);
  const diary = await openDiary(server);
  const work = keepWorking(diary);
  async function killServer(meanwhile) {
    await Promise.all([server.stop('SIGKILL'), meanwhile?.()]);
    server = await start(settings);
  }

  async function crashRepeatedly() {
    for (let round = 1; round <= ROUNDS && !work.hasFailed; round += 1) {
      // Both vary, so that the blow falls on each kind of write, and at each stage of it.
      const enough = work.acknowledged + DESKS + ((round * 7) % 11);
      await vi.waitUntil(() => work.hasFailed || work.acknowledged >= enough, {
        ...PATIENTLY,
        interval: 2,
      });
      await setTimeout((round * 13) % 29);
      await crash(round, killServer);
    }
    work.isOver = true;
  }
  const both = [work.ended, crashRepeatedly()];
  await Promise.all(both).finally(() => {
    work.hasFailed = true;
    return Promise.allSettled(both);
  });

  expect(work.interrupted).toBeGreaterThanOrEqual(ROUNDS);
  await expectWhole(diary, work.visits);
}

async function expectWhole({ desk, manager }, visits) {
  for (const { nth, clientId, appointment, note, invoice, payment } of visits) {
    expect((await desk.get('appointments', { clientId })).items).toMatchObject([
      { id: appointment.id, start: appointment.start, paymentStatus: 'PAID' },
    ]);
    expect((await desk.get(`clients/${clientId}/notes`)).items).toMatchObject([
      { id: note.id, status: 'SIGNED', signedAt: note.signedAt },
    ]);
    expect(await desk.get(`invoices/${invoice.id}`)).toMatchObject({
      number: invoice.number,
      lines: [{ unitPrice: 4500 }, { unitPrice: nth }],
      total: 4500 + nth,
      balance: 0,
    });
    expect(await desk.get(`payments/${payment.id}`)).toMatchObject({ amount: 4500 + nth });
  }

  const sequences = visits.map(({ invoice }) => Number(/\d+$/.exec(invoice.number)[0]));
  expect(sequences.sort((a, b) => a - b)).toEqual(visits.map((_, index) => index + 1));

  // A write that was cut short, or sent again, has left nothing extra and lacks no audit entry.
  expect((await desk.get('clients')).total).toBe(visits.length + 1);
  for (const path of ['appointments', 'invoices', 'payments'])
    expect((await desk.get(path)).total, path).toBe(visits.length);
  for (const action of ['appointment.booked', 'note.signed', 'invoice.issued', 'payment.taken'])
    expect((await manager.get('audit-log', { action })).total, action).toBe(visits.length);
}
