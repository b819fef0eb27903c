import type * as contract from '../../../../shared/contract/diary.ts';
import type { Input } from '../../../../shared/contract/endpoint.ts';
import { assertVersion } from '../../../../shared/errors.ts';
import type { ClinicContext } from '../../../platform/context.ts';
import { loadEntry } from '../store/load-entries.ts';
import { beginChange } from '../store/locks.ts';
import { readOneAppointment } from '../store/read-views.ts';
import { changeStatuses, toStatus } from './change-statuses.ts';

export async function setStatus(
  ctx: ClinicContext,
  { id, version, ...change }: Input<typeof contract.setStatus>,
): Promise<contract.Appointment> {
  const directory = await beginChange(ctx);
  const placed = await loadEntry(ctx, id);
  assertVersion('appointment', placed.entry.version, version);
  const { refusals } = await changeStatuses(
    ctx,
    directory,
    [placed],
    toStatus(ctx, directory, change),
    change.squeezeIn,
  );
  const refusal = refusals.get(id);
  if (refusal) throw refusal;
  return readOneAppointment(ctx, id);
}
