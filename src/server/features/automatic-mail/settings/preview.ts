import type { AutomaticKind } from '../../../../shared/automatic-mail/kinds.ts';
import type * as contract from '../../../../shared/contract/automatic-mail.ts';
import type { Input, Output } from '../../../../shared/contract/endpoint.ts';
import { addDays, dateInZone, wallClockInstant } from '../../../../shared/time.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { readBillingSettings } from '../../billing/index.ts';
import { aboutVisits } from '../appointments/about-visits.ts';
import type { Visit } from '../appointments/read-visits.ts';
import { bookingButtons, portalButton } from '../buttons.ts';
import { compose, type Content } from '../compose.ts';
import { aboutInvoices } from '../follow-ups/about-invoices.ts';
import { checkWording } from './check-settings.ts';
import { readSender, type Sender } from './read-settings.ts';

const CLIENT = { firstName: 'Alex', lastName: 'Morgan', preferredName: null };
/** No record has it, so the links lead nowhere. */
const NO_ID = '00000000-0000-0000-0000-000000000000';

export async function previewAutomaticMail(
  ctx: ClinicContext,
  { id, ...typed }: Input<typeof contract.previewAutomaticMail>,
): Promise<Output<typeof contract.previewAutomaticMail>> {
  checkWording(id, typed);
  const sender = await readSender(ctx);
  const wording = { ...sender.settings[id], ...typed };
  const { buttons = [], ...mail } = compose(sender, wording, await example(ctx, sender, id));
  return { ...mail, sms: mail.sms ?? null, buttons: buttons.map(({ label }) => label) };
}

async function example(ctx: ClinicContext, sender: Sender, kind: AutomaticKind): Promise<Content> {
  const { timeZone } = ctx.clinic;
  const today = dateInZone(ctx.now, timeZone);
  switch (kind) {
    case 'PROGRAMME':
    case 'MISSED_EXERCISES': {
      const values = { 'programme.title': 'Knee strength' };
      return { client: CLIENT, values, buttons: [portalButton(ctx, 'exercises')] };
    }
    case 'RECALL':
      return { client: CLIENT, buttons: bookingButtons(ctx, sender) };
    case 'OVERDUE_INVOICE': {
      const billing = await readBillingSettings(ctx);
      const invoice = { number: 'INV-0042', dueDate: addDays(today, -7), balance: 6000 };
      return { client: CLIENT, ...aboutInvoices(ctx, billing, [{ ...invoice, clientName: null }]) };
    }
    default: {
      const at = (time: string): string =>
        wallClockInstant(addDays(today, 7), time, timeZone).toString();
      const visit: Visit = {
        ...{ ...CLIENT, id: NO_ID, clientId: NO_ID, version: 1, hasPortal: true },
        ...{ start: at('10:30'), end: at('11:00'), mode: 'IN_PERSON' },
        status: kind === 'CANCELLATION' ? 'CANCELLED' : 'BOOKED',
        serviceName: 'Follow-up',
        practitionerName: 'Sam Taylor',
        formerStart: kind === 'CHANGE' ? at('09:00') : undefined,
      };
      return aboutVisits(ctx, sender, kind, [visit]);
    }
  }
}
