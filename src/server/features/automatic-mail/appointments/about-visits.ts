import type { AutomaticKind } from '../../../../shared/automatic-mail/kinds.ts';
import { formatFor } from '../../../../shared/format.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { callLink } from '../../calls/index.ts';
import { isLateToCancel } from '../../diary/index.ts';
import type { MailButton } from '../../email/index.ts';
import { bookingButtons, portalButton } from '../buttons.ts';
import type { Content } from '../compose.ts';
import type { Sender } from '../settings/read-settings.ts';
import { appointmentLink } from './link.ts';
import type { Visit } from './read-visits.ts';

const MOST_LISTED = 30;

const isOff = ({ status }: Visit): boolean => status === 'CANCELLED';

/** What a mail says of one client's appointments. A field that names one takes the first. */
export function aboutVisits(
  ctx: ClinicContext,
  sender: Sender,
  kind: AutomaticKind,
  visits: Visit[],
): Content {
  const first = visits.find((visit) => !isOff(visit)) ?? visits[0]!;
  const more = kind === 'CHANGE' || visits.length === 1 ? '' : ` and ${visits.length - 1} more`;
  const own = visits.length === 1 && !isOff(first) ? buttonsFor(ctx, sender, kind, first) : [];
  const portal = first.hasPortal && kind !== 'REMINDER' ? [portalButton(ctx, 'appointments')] : [];
  return {
    client: first,
    values: {
      'appointment.details': details(ctx, sender, kind, visits),
      'appointment.when': formatFor(ctx.clinic).dateTime(first.start) + more,
      'appointment.service': first.serviceName,
      'practitioner.name': first.practitionerName,
    },
    buttons: kind === 'CANCELLATION' ? bookingButtons(ctx, sender) : [...own, ...portal],
    smsLink:
      first.mode === 'VIDEO'
        ? { label: 'Join', link: callLink(ctx, first.id) }
        : { label: 'Confirm or cancel', link: appointmentLink(ctx, first.id) },
  };
}

function buttonsFor(
  ctx: ClinicContext,
  { lateCancellationMinutes }: Sender,
  kind: AutomaticKind,
  { id, start, mode, status }: Visit,
): MailButton[] {
  const notice = { now: ctx.now.epochMilliseconds, start: Date.parse(start) };
  const buttons: MailButton[] = [];
  if (mode === 'VIDEO') buttons.push({ label: 'Join the video call', link: callLink(ctx, id) });
  if (kind !== 'CONFIRMATION' && status === 'BOOKED')
    buttons.push({ label: 'Confirm that I am coming', link: appointmentLink(ctx, id) });
  if (kind === 'CONFIRMATION')
    buttons.push({ label: 'View or cancel', link: appointmentLink(ctx, id) });
  else if (!isLateToCancel({ ...notice, lateCancellationMinutes }))
    buttons.push({ label: 'Cancel', link: appointmentLink(ctx, id, '/cancel') });
  return buttons;
}

function details(ctx: ClinicContext, sender: Sender, kind: AutomaticKind, visits: Visit[]): string {
  const { dateTime } = formatFor(ctx.clinic);
  const zone = `${ctx.clinic.timeZone.replaceAll('_', ' ')} time`;
  const address = sender.address?.replace(/\s*\n\s*/g, ', ') ?? sender.name;
  const what = (visit: Visit): string => `${visit.serviceName} with ${visit.practitionerName}`;
  const lines = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join('\n');

  if (visits.length === 1) {
    const visit = visits[0]!;
    return lines(
      what(visit),
      `${dateTime(visit.start)} (${zone})`,
      !isOff(visit) && (visit.mode === 'VIDEO' ? 'By video' : address),
      visit.formerStart && `Moved from ${dateTime(visit.formerStart)}`,
    );
  }
  const listed = visits.slice(0, MOST_LISTED).map((visit) => {
    const line = `${dateTime(visit.start)}: ${what(visit)}`;
    if (isOff(visit)) return kind === 'CANCELLATION' ? line : `Cancelled: ${line}`;
    const moved = visit.formerStart ? ` (moved from ${dateTime(visit.formerStart)})` : '';
    return line + moved + (visit.mode === 'VIDEO' ? `, by video: ${callLink(ctx, visit.id)}` : '');
  });
  const rest = visits.length - listed.length;
  const isAtClinic = visits.some((visit) => !isOff(visit) && visit.mode === 'IN_PERSON');
  return `${lines(...listed, rest > 0 && `And ${rest} more, in the attached calendar file.`)}

${lines(`All in ${zone}.`, isAtClinic && address)}`;
}
