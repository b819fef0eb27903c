import { Button, Flex, Select, Space } from 'antd';
import { useState, type ReactNode } from 'react';
import { daysBetween } from '../../../../shared/adherence/days.ts';
import {
  type BulkResult,
  moveAppointments,
  setStatuses,
} from '../../../../shared/contract/bulk-changes.ts';
import type { Appointment, Move } from '../../../../shared/contract/diary.ts';
import { fullName } from '../../../../shared/names.ts';
import { addDays, dateInZone } from '../../../../shared/time.ts';
import { counted } from '../../../../shared/words.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { DateInput, isDate } from '../../ui/DateInput.tsx';
import { toastWithUndo } from '../../ui/toast-with-undo.tsx';
import { backTo } from '../booking/placement.ts';
import { allOrError, toastStatusChange } from '../diary/bulk.ts';
import { useClinicTime } from '../diary/use-clinic-time.ts';
import type { Resources } from '../diary/use-resources.ts';
import { instantAt, wallClockOf } from '../grid/wall-clock.ts';

export type BulkOutcome = BulkResult & { warnings?: { id: string; message: string }[] };

interface Props {
  /** By start. */
  chosen: Appointment[];
  absentId: string;
  resources: Resources;
  onResult: (result: BulkOutcome) => void;
}

/** Reassigns, moves or cancels the chosen appointments, as far as that can be done. */
export function BulkActions({ chosen, absentId, resources, onResult }: Props): ReactNode {
  const { zone } = useClinicTime();
  const [practitionerId, setPractitionerId] = useState<string>();
  const [date, setDate] = useState<string | null>(null);
  const [moving, cancelling] = [useAction(moveAppointments), useAction(setStatuses)];
  const isIdle = chosen.length === 0 || moving.isPending || cancelling.isPending;
  const colleagues = resources.practitioners.filter(({ id, active }) => active && id !== absentId);

  function move(verb: string, moveOf: (appointment: Appointment) => Move): void {
    function onSuccess(result: BulkOutcome): void {
      onResult(result);
      const moved = chosen.filter(({ id }) => result.changed.some((one) => one.id === id));
      const moves = moved.map((before) => ({ id: before.id, ...backTo(before) }));
      if (moves.length === 0) return;
      const warned = new Set(result.warnings?.map(({ id }) => id)).size;
      const said = `${verb} ${counted(moves.length, 'appointment')}`;
      toastWithUndo(warned > 0 ? `${said}, ${warned} with a warning` : said, async () =>
        allOrError(await act(moveAppointments, { moves })),
      );
    }
    moving.mutate({ moves: chosen.map((one) => ({ id: one.id, ...moveOf(one) })) }, { onSuccess });
  }

  /** Each keeps its time of day, and several days keep their distance. */
  function moveTo(firstDate: string): void {
    const days = daysBetween(dateInZone(chosen[0]!.start, zone), firstDate);
    move('Moved', ({ start }) => {
      const was = wallClockOf(start, zone);
      return { start: instantAt(addDays(was.date, days), was.minute, zone) };
    });
  }

  function cancel(): void {
    function onSuccess(result: BulkResult): void {
      onResult(result);
      const ids = result.changed.map(({ id }) => id);
      if (ids.length > 0) toastStatusChange(`Cancelled ${counted(ids.length, 'appointment')}`, ids);
    }
    const why = { cancelledBy: 'CLINIC', reason: 'The practitioner is unavailable' } as const;
    cancelling.mutate(
      { ids: chosen.map(({ id }) => id), status: 'CANCELLED', ...why },
      { onSuccess },
    );
  }

  return (
    <Flex gap={8} wrap role="group" aria-label="For the chosen appointments">
      {colleagues.length > 0 && (
        <Space.Compact>
          <Select
            aria-label="Reassign to"
            placeholder="Colleague"
            virtual={false}
            showSearch={{ optionFilterProp: 'label' }}
            options={colleagues.map((one) => ({ value: one.id, label: fullName(one) }))}
            value={practitionerId}
            onChange={setPractitionerId}
            style={{ width: 170 }}
          />
          <Button
            disabled={isIdle || !practitionerId}
            onClick={() => move('Reassigned', () => ({ practitionerId }))}
          >
            Reassign
          </Button>
        </Space.Compact>
      )}
      <Space.Compact>
        <DateInput
          aria-label="Move to date"
          value={date}
          onChange={setDate}
          style={{ width: 156 }}
        />
        <Button disabled={isIdle || !isDate(date)} onClick={() => date && moveTo(date)}>
          Move
        </Button>
      </Space.Compact>
      <Button danger disabled={isIdle} onClick={cancel}>
        Cancel without a fee
      </Button>
    </Flex>
  );
}
