import { Alert, Checkbox, Drawer, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import { isLive, STATUS_NAMES } from '../../../../shared/appointment-status.ts';
import type { Appointment } from '../../../../shared/contract/diary.ts';
import { fullName } from '../../../../shared/names.ts';
import { dotted } from '../../../../shared/words.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useReturnFocus } from '../../ui/use-return-focus.ts';
import { AppointmentCard } from '../card/AppointmentCard.tsx';
import type { Resources } from '../diary/use-resources.ts';
import { AffectedRow } from './AffectedRow.tsx';
import { BulkActions, type BulkOutcome } from './BulkActions.tsx';
import styles from './time-off.module.css';
import { useAffected, type Absence } from './use-affected.ts';

interface Props {
  absence: Absence;
  resources: Resources;
  onClose: () => void;
}

function outcomeOf(
  appointment: Appointment,
  { practitionerId, from, to }: Absence,
): string | undefined {
  const { status, start, end } = appointment;
  if (!isLive(status) || status === 'COMPLETED') return STATUS_NAMES[status];
  if (appointment.practitionerId !== practitionerId) return `With ${appointment.practitionerName}`;
  return end <= from || (to && start >= to) ? 'Moved' : undefined;
}

/** It holds for as long as the appointment is where the move put it. */
function warningFor(now: Appointment, last: BulkOutcome | undefined): string | undefined {
  const moved = last?.changed.find(({ id }) => id === now.id);
  if (moved?.start !== now.start || moved.practitionerId !== now.practitionerId) return undefined;
  return last?.warnings
    ?.filter(({ id }) => id === now.id)
    .map(({ message }) => message)
    .join(' ');
}

/** The desk's worklist when somebody is off: each appointment to deal with, each client to ring. */
export function AffectedDrawer({ absence, resources, onClose }: Props): ReactNode {
  useReturnFocus();
  const query = useAffected(absence);
  const [skippedIds, setSkippedIds] = useState<string[]>([]);
  const [last, setLast] = useState<BulkOutcome>();
  const [openId, setOpenId] = useState<string>();

  const absent = resources.practitioners.find(({ id }) => id === absence.practitionerId);
  const all = query.data?.appointments ?? [];
  const waiting = all.filter((one) => !outcomeOf(one, absence));
  const chosen = waiting.filter(({ id }) => !skippedIds.includes(id));
  const reached = all.filter(({ clientReached }) => clientReached);

  const row = (appointment: Appointment): ReactNode => {
    const { id } = appointment;
    return (
      <AffectedRow
        key={id}
        appointment={appointment}
        outcome={outcomeOf(appointment, absence)}
        refusal={last?.refused.find((refusal) => refusal.id === id)?.message}
        warning={warningFor(appointment, last)}
        isChosen={chosen.includes(appointment)}
        onChoose={(isChosen) =>
          setSkippedIds(isChosen ? skippedIds.filter((other) => other !== id) : [...skippedIds, id])
        }
        onOpen={() => setOpenId(id)}
      />
    );
  };

  return (
    <Drawer
      open
      size={740}
      title={`Appointments with ${absent ? fullName(absent) : 'this practitioner'}`}
      onClose={onClose}
      footer={
        all.length > 0 && (
          <BulkActions
            chosen={chosen}
            absentId={absence.practitionerId}
            resources={resources}
            onResult={setLast}
          />
        )
      }
    >
      <Loaded query={query}>
        {({ beyond }) =>
          all.length === 0 ? (
            <EmptyState title="No appointments to deal with" />
          ) : (
            <>
              {beyond > 0 && (
                <Alert
                  type="info"
                  showIcon
                  title={`${beyond} more follow. Open this list again for those.`}
                />
              )}
              <Flex justify="space-between" wrap gap={8}>
                <Checkbox
                  checked={waiting.length > 0 && chosen.length === waiting.length}
                  indeterminate={chosen.length > 0 && chosen.length < waiting.length}
                  disabled={waiting.length === 0}
                  onChange={({ target }) =>
                    setSkippedIds(target.checked ? [] : all.map(({ id }) => id))
                  }
                >
                  Choose all
                </Checkbox>
                <span className="muted" role="status">
                  {dotted(
                    `${waiting.length} to deal with`,
                    `${reached.length} of ${all.length} reached`,
                  )}
                </span>
              </Flex>
              <ul className={styles.rows}>{all.map(row)}</ul>
            </>
          )
        }
      </Loaded>
      {openId && <AppointmentCard id={openId} onClose={() => setOpenId(undefined)} />}
    </Drawer>
  );
}
