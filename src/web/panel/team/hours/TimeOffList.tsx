import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  listTimeOff,
  removeTimeOff,
  TIME_OFF_NAMES,
  type TimeOff,
} from '../../../../shared/contract/schedule.ts';
import { addDays, wallClockInstant } from '../../../../shared/time.ts';
import { dotted } from '../../../../shared/words.ts';
import { toDaysOff } from '../../../lib/time-off-days.ts';
import { act } from '../../../lib/use-action.ts';
import { useApi } from '../../../lib/use-api.ts';
import { confirm } from '../../ui/confirm.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFormat, useMe } from '../../ui/me.ts';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { useToday } from '../../ui/use-today.ts';
import { TimeOffDrawer } from './TimeOffDrawer.tsx';

const DAYS_AHEAD = 730;
const SHOWN_AT_FIRST = 6;

export function TimeOffList({ practitionerId }: { practitionerId: string }): ReactNode {
  const { timeZone } = useMe().clinic;
  const today = useToday();
  const startOfDay = (days: number): string =>
    wallClockInstant(addDays(today, days), '00:00', timeZone).toString();
  const query = useApi(listTimeOff, {
    practitionerId,
    from: startOfDay(0),
    to: startOfDay(DAYS_AHEAD),
  });
  const [drawer, setDrawer] = useState<{ id?: string }>();
  const edited = query.data?.items.find(({ id }) => id === drawer?.id);
  const [showsAll, setShowsAll] = useState(false);

  return (
    <Section
      title="Time off"
      description="Leave, sickness and breaks, from today on."
      actions={<Button onClick={() => setDrawer({})}>Add time off</Button>}
    >
      <Loaded query={query}>
        {({ items, total }) => (
          <>
            <Rows empty="None ahead.">
              {items.slice(0, showsAll ? total : SHOWN_AT_FIRST).map((timeOff) => (
                <TimeOffRow
                  key={timeOff.id}
                  timeOff={timeOff}
                  onEdit={() => setDrawer({ id: timeOff.id })}
                />
              ))}
            </Rows>
            {!showsAll && total > SHOWN_AT_FIRST && (
              <Button type="link" style={{ paddingInline: 0 }} onClick={() => setShowsAll(true)}>
                Show all {total}
              </Button>
            )}
          </>
        )}
      </Loaded>
      {drawer && (
        <TimeOffDrawer
          practitionerId={practitionerId}
          timeOff={edited}
          onClose={() => setDrawer(undefined)}
        />
      )}
    </Section>
  );
}

function TimeOffRow({ timeOff, onEdit }: { timeOff: TimeOff; onEdit: () => void }): ReactNode {
  const format = useFormat();
  const { firstDay, lastDay, from, until } = toDaysOff(timeOff, useMe().clinic.timeZone);
  const moment = (day?: string | null, time?: string): string =>
    [day && format.date(day), time && format.timeOfDay(time)].filter(Boolean).join(', ');
  const isWholeDay = lastDay === firstDay && !from && !until;
  const end = moment(lastDay === firstDay && from && until ? null : lastDay, until);
  const when = isWholeDay ? moment(firstDay) : `${moment(firstDay, from)} – ${end}`;

  // Not an Undo, which could not bring back a note that a manager does not see.
  const remove = (): void =>
    confirm({
      title: 'Remove this time off?',
      text: when,
      confirmLabel: 'Remove',
      danger: true,
      action: () => act(removeTimeOff, { id: timeOff.id }),
    });
  return (
    <Row name={when} detail={dotted(TIME_OFF_NAMES[timeOff.kind], timeOff.note)}>
      <Button aria-label={`Edit ${when}`} onClick={onEdit}>
        Edit
      </Button>
      <Button aria-label={`Remove ${when}`} onClick={remove}>
        Remove
      </Button>
    </Row>
  );
}
