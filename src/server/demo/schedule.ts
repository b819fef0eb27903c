import type { Room } from '../../shared/contract/schedule.ts';
import { addDays, isoInstant, wallClockInstant } from '../../shared/time.ts';
import {
  addClosedDays,
  createRoom,
  createTimeOff,
  setHoursException,
} from '../features/schedule/index.ts';
import type { ClinicContext } from '../platform/context.ts';
import type { DemoMember } from './team.ts';

export async function addDemoRooms(ctx: ClinicContext): Promise<Room[]> {
  const rooms = [];
  for (const name of ['Room 1', 'Room 2', 'Room 3', 'Room 4', 'Room 5', 'Studio'])
    rooms.push(await createRoom(ctx, { name }));
  return rooms;
}

/** Each practitioner has had a week away, and has a course and a short day to come. */
export async function addDemoAbsences(
  ctx: ClinicContext,
  practitioners: DemoMember[],
  today: string,
): Promise<void> {
  const midnight = (days: number): string =>
    isoInstant(wallClockInstant(addDays(today, days), '00:00', ctx.clinic.timeZone));

  for (const [index, { id: practitionerId }] of practitioners.entries()) {
    const past = -25 * (index + 1);
    const ahead = 5 * (index + 1);
    await createTimeOff(ctx, {
      practitionerId,
      kind: 'LEAVE',
      start: midnight(past),
      end: midnight(past + 7),
      note: 'Holiday',
    });
    await createTimeOff(ctx, {
      practitionerId,
      kind: 'LEAVE',
      start: midnight(ahead),
      end: midnight(ahead + 2),
      note: 'Course',
    });
    const morningOnly = [{ start: '08:00', end: '12:00' }];
    await setHoursException(ctx, {
      id: practitionerId,
      date: addDays(today, ahead + 3),
      spans: morningOnly,
    });
  }
  await addClosedDays(ctx, { name: 'Team training', firstDay: addDays(today, 19) });
}
