import { sql } from 'kysely';
import { expect } from 'vitest';
import { inClinic } from '../../src/server/platform/context.ts';
import { openDiary } from './diary.ts';

export const line = (unitPrice, taxRate = 0, fields = {}) => ({
  description: 'Treatment',
  quantity: 1,
  unitPrice,
  taxRate,
  ...fields,
});

export async function expectRefusal(answer, status, message = /./) {
  const { body } = await answer;
  expect(body).toMatchObject({ statusCode: status, message: expect.stringMatching(message) });
}

/** A clinic with one client and a service of 5500, and short ways to keep its books. */
export async function openBooks(site, details = {}) {
  const diary = await openDiary(site, details);
  const { desk, client } = diary;
  await desk.patch(`services/${diary.service.id}`, { price: 5500 });
  const draft = (lines, fields = {}) =>
    desk.post('invoices', {
      clientId: client.id,
      lines: typeof lines === 'number' ? [line(lines)] : lines,
      ...fields,
    });
  let hours = 0;
  const book = (fields = {}) =>
    diary.book(
      new Date(Date.parse('2027-03-01T00:00Z') + hours++ * 3_600_000).toISOString(),
      fields,
    );

  return {
    ...diary,
    draft,
    book,
    issue: async (...invoice) => desk.post(`invoices/${(await draft(...invoice)).id}/issue`),
    pay: ({ id, clientId }, amount, fields = {}) =>
      desk.post('payments', { clientId, invoiceId: id, amount, method: 'CARD', ...fields }),
    visit: async (fields = {}) => diary.setStatus(await book(fields), 'COMPLETED'),
    invoice: ({ id }) => desk.get(`invoices/${id}`),
    voucher: ({ id }) => desk.get(`vouchers/${id}`),
    account: ({ id } = client) => desk.get(`payers/${id}`),
    statusOf: async ({ id }) => (await desk.get(`appointments/${id}`)).paymentStatus,
    /** As the application's own database role. */
    runSql: (text) =>
      inClinic(
        site.platform,
        { clinicId: diary.id },
        async ({ db }) => (await sql.raw(text).execute(db)).rows,
      ),
  };
}
