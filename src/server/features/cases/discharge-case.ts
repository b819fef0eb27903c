import type * as contract from '../../../shared/contract/cases.ts';
import type { Input, Output } from '../../../shared/contract/endpoint.ts';
import { badInput, conflict } from '../../../shared/errors.ts';
import { dateInZone } from '../../../shared/time.ts';
import type { ClinicContext } from '../../platform/context.ts';
import { lockCase } from './select-cases.ts';

export async function dischargeCase(
  ctx: ClinicContext,
  input: Input<typeof contract.dischargeCase>,
): Promise<Output<typeof contract.dischargeCase>> {
  const today = dateInZone(ctx.now, ctx.clinic.timeZone);
  const { id, reason, dischargedOn = today } = input;
  const stored = await lockCase(ctx, id);
  if (stored.dischargedOn) throw conflict('DISCHARGED', 'This case is already discharged.');
  if (dischargedOn > today) throw badInput('dischargedOn', 'A discharge cannot be in the future.');
  if (dischargedOn < stored.openedOn)
    throw badInput('dischargedOn', 'A discharge cannot be before the case was opened.');

  const changes = { dischargedOn, dischargeReason: reason, version: stored.version + 1 };
  await ctx.db.updateTable('cases').set(changes).where('id', '=', id).execute();
  await ctx.audit('case.discharged', id);

  const remaining = await ctx.db
    .selectFrom('appointments')
    .innerJoin('sessions', 'sessions.id', 'appointments.sessionId')
    .select('appointments.id')
    .where('caseId', '=', id)
    .where('status', 'in', ['BOOKED', 'CONFIRMED'])
    .where('start', '>', ctx.now.toString())
    .orderBy('start')
    .execute();
  return { ...stored, ...changes, remainingAppointmentIds: remaining.map((each) => each.id) };
}
