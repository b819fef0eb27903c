import ical, { ICalEventStatus } from 'ical-generator';
import { Download } from '../../platform/http/download.ts';
import { readLetterhead } from '../clinic/index.ts';
import { oneLine } from '../diary/index.ts';
import type { PortalContext } from '../portal/index.ts';
import { describeOne, withOwn } from './own-appointments.ts';

/** Its id stays and its sequence grows, so that adding it again after a move replaces the first. */
export function downloadOwnAppointment(
  ctx: PortalContext,
  { id }: { id: string },
): Promise<Download> {
  return withOwn(ctx, id, async (clinic) => {
    const { start, end, version, status, mode, ...named } = await describeOne(clinic, id);
    const { name, address, phone } = await readLetterhead(clinic);
    const event = {
      ...{ id, start, end },
      sequence: version - 1,
      stamp: new Date(ctx.now.epochMilliseconds),
      status: status === 'CANCELLED' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      summary: oneLine(`${named.serviceName} at ${name}`),
      description: oneLine(`With ${named.practitionerName}.${phone ? ` Phone: ${phone}` : ''}`),
      location: mode === 'VIDEO' ? 'By video' : oneLine(address ?? name),
    };
    const calendar = ical({ prodId: { company: 'Kinehub', product: 'Portal' }, events: [event] });
    return new Download('appointment.ics', calendar.toString());
  });
}
