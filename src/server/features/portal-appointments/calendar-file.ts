import ical from 'ical-generator';
import { Download } from '../../platform/http/download.ts';
import { calendarEvent } from '../automatic-mail/index.ts';
import { readLetterhead } from '../clinic/index.ts';
import type { PortalContext } from '../portal/index.ts';
import { describeOne, withOwn } from './own-appointments.ts';

export function downloadOwnAppointment(
  ctx: PortalContext,
  { id }: { id: string },
): Promise<Download> {
  return withOwn(ctx, id, async (clinic) => {
    const event = calendarEvent(
      clinic,
      await readLetterhead(clinic),
      await describeOne(clinic, id),
    );
    const calendar = ical({ prodId: { company: 'Kinehub', product: 'Portal' }, events: [event] });
    return new Download('appointment.ics', calendar.toString());
  });
}
