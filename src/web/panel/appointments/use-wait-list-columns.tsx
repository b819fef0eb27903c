import { Button, Flex, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { updateWaitListEntry, type WaitListEntry } from '../../../shared/contract/wait-list.ts';
import { dotted } from '../../../shared/words.ts';
import { act } from '../../lib/use-action.ts';
import { PhoneLink } from '../ui/PhoneLink.tsx';
import { useNow, useWeekdays } from '../calendar/diary/use-clinic-time.ts';
import { usePractitionerNames } from '../services/use-practitioner-names.ts';
import { useFormat } from '../ui/me.ts';
import { RowButton } from '../ui/RowButton.tsx';
import { StatusTag } from '../ui/StatusTag.tsx';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';
import { OfferedTag } from './OfferedTag.tsx';
import { UrgencyTag } from './UrgencyTag.tsx';

type OnEntry = (entry: WaitListEntry) => void;

export function useWaitListColumns(
  onOpen: OnEntry,
  onBook: OnEntry,
): TableColumnsType<WaitListEntry> {
  const format = useFormat();
  const { listOf } = usePractitionerNames();
  return [
    {
      title: 'Client',
      render: (_, entry) => (
        <>
          <RowButton onClick={() => onOpen(entry)}>{entry.clientName}</RowButton>{' '}
          <UrgencyTag urgency={entry.urgency} /> <OfferedTag entryId={entry.id} />
          <div>
            <PhoneLink phone={entry.clientPhone} />
          </div>
        </>
      ),
    },
    {
      title: 'Wants',
      responsive: ['sm'],
      render: (_, { serviceName, practitionerIds }) => (
        <>
          {serviceName}
          <div className="muted">
            {practitionerIds.length > 0 ? listOf(practitionerIds) : 'Any practitioner'}
          </div>
        </>
      ),
    },
    { title: 'When', responsive: ['md'], render: (_, entry) => <When {...entry} /> },
    { title: 'Note', responsive: ['xl'], width: '20%', dataIndex: 'note' },
    {
      title: 'Since',
      responsive: ['lg'],
      width: 120,
      render: (_, { createdAt }) => format.date(createdAt),
    },
    {
      title: 'Actions',
      align: 'end',
      render: (_, entry) => <Actions entry={entry} onBook={onBook} />,
    },
  ];
}

function When({ weekdays, earliestTime, latestTime, until }: WaitListEntry): ReactNode {
  const [format, now] = [useFormat(), useNow()];
  const days = useWeekdays().filter(({ weekday }) => weekdays.includes(weekday));
  const limits = dotted(
    earliestTime && `From ${format.timeOfDay(earliestTime)}`,
    latestTime && `By ${format.timeOfDay(latestTime)}`,
    until && `Until ${format.date(until)}`,
  );
  return (
    <>
      {days.map(({ name }) => name).join(', ') || 'Any day'}{' '}
      {until && until < now.date && <StatusTag tone="warning">Lapsed</StatusTag>}
      <div className="muted">{limits || 'Any time'}</div>
    </>
  );
}

function Actions({ entry, onBook }: { entry: WaitListEntry; onBook: OnEntry }): ReactNode {
  const { id, status, clientName } = entry;
  const isWaiting = status === 'WAITING';
  const label = isWaiting ? 'Remove' : 'Put back';
  async function toggle(): Promise<void> {
    await act(updateWaitListEntry, { id, status: isWaiting ? 'REMOVED' : 'WAITING' });
    toastWithUndo(isWaiting ? 'Taken off the wait list' : 'Back on the wait list', () =>
      act(updateWaitListEntry, { id, status }),
    );
  }
  return (
    <Flex gap={8} justify="flex-end">
      {isWaiting && (
        <Button size="small" aria-label={`Book ${clientName}`} onClick={() => onBook(entry)}>
          Book
        </Button>
      )}
      {/* A refusal has had its own toast. */}
      <Button
        size="small"
        aria-label={`${label} ${clientName}`}
        onClick={() => void toggle().catch(() => undefined)}
      >
        {label}
      </Button>
    </Flex>
  );
}
