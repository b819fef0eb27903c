import * as z from 'zod';
import { Method, Named } from './billing.ts';
import { endpoint } from './endpoint.ts';
import { CalendarDate } from './fields.ts';
import { PaymentSummary, Takings } from './payments.ts';

const MethodTakings = z.object({
  method: Method,
  count: z.int(),
  taken: z.int(),
  refunded: z.int(),
  net: z.int(),
});

export const CashUp = z.object({
  date: CalendarDate,
  totals: Takings,
  /** The methods that were used. */
  methods: z.array(MethodTakings),
  /** Who took it, staff included. */
  takers: z.array(
    z.object({ takenBy: Named.nullable(), received: z.int(), methods: z.array(MethodTakings) }),
  ),
  payments: z.array(PaymentSummary),
});
export type CashUp = z.output<typeof CashUp>;

export const readCashUp = endpoint({
  method: 'GET',
  path: 'cash-up',
  summary: 'A day’s takings by method and by who took them; by default today’s',
  permission: 'billing.read',
  input: z.object({ date: CalendarDate.optional() }),
  output: CashUp,
  reads: ['billing'],
});
