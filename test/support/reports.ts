import { expect } from 'vitest';
import { caller } from './caller.ts';
import { PASSWORD } from './clinic.ts';

/** Moves the clock further than a login lasts, and logs these members in again. */
export async function jumpTo(site, instant, ...members) {
  site.setClock(instant);
  for (const member of members) {
    const tokens = await caller(site).post('auth/login', {
      email: member.email,
      password: PASSWORD,
    });
    Object.assign(
      member,
      await caller(site, tokens).post('auth/switch', { membershipId: member.id }),
    );
  }
}

/** A share or a mean as [value, part, whole], and any other figure as its value. */
const plain = ({ value, part, whole }) => (whole === undefined ? value : [value, part, whole]);

export const valuesOf = (readings) =>
  Object.fromEntries(Object.entries(readings).map(([name, reading]) => [name, plain(reading)]));

/** A row for each group: its label, then these figures. */
export const tableOf = ({ groups }, ...names) =>
  groups.map(({ label, figures }) => [label, ...names.map((name) => plain(figures[name]))]);

/** The money reports give the lists' totals, and their groups add up to them however they are split. */
export async function expectMoneyToAgree(desk, range) {
  const { totals: invoices } = await desk.get('invoices', range);
  const { totals: payments } = await desk.get('payments', range);
  const listed = {
    income: { invoiced: invoices.total, tax: invoices.tax, received: payments.received },
    tax: { net: invoices.net, tax: invoices.tax, total: invoices.total },
    'aged-debt': { owed: (await desk.get('invoices')).totals.balance },
    'voucher-liability': { liability: (await desk.get('vouchers')).totals.liability },
  };
  const reports = (await desk.get('reports')).items.filter(({ area }) => area === 'Money');
  for (const { name, groupings } of reports) {
    for (const { name: by, figures } of groupings) {
      const report = await desk.get(`reports/${name}`, { ...range, by });
      const totals = valuesOf(report.totals);
      expect(totals, `${name} by ${by}`).toMatchObject(listed[name]);
      for (const figure of figures) {
        const values = report.groups.map((group) => group.figures[figure].value);
        const isRunning = figure === 'liability' && by === 'period';
        const sum = isRunning ? values.at(-1) : values.reduce((a, b) => a + b, 0);
        expect(sum, `${figure} of ${name} by ${by}`).toBe(totals[figure]);
      }
      if (name !== 'income') continue;
      const { earned, invoiced, tax, vouchersSold, packSessions } = totals;
      expect(earned).toBe(invoiced - tax - vouchersSold + packSessions);
    }
  }
}
