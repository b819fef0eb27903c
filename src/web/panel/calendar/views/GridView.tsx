import { Segmented } from 'antd';
import { useCallback, useMemo, type ReactNode } from 'react';
import type { Practitioner } from '../../../../shared/contract/team.ts';
import { fullName } from '../../../../shared/names.ts';
import { useMe } from '../../ui/me.ts';
import { useClinicTime, useNow } from '../diary/use-clinic-time.ts';
import { useMoves } from '../diary/use-moves.tsx';
import { TimeGrid } from '../grid/TimeGrid.tsx';
import type { GridActions } from '../grid/types.ts';
import { movedPeriod, timeOf } from '../grid/wall-clock.ts';
import { EVERYONE } from '../use-address.ts';
import { Block } from './Block.tsx';
import { firstBusyMinute, practitionerColumns, roomColumns, type Item } from './columns.tsx';
import type { ViewProps } from './view-props.ts';
import styles from './views.module.css';

/** One practitioner's week reads best, so that is the default: one's own, if one has a diary. */
function whoseWeek(practitioners: Practitioner[], who: string, myId: string): Practitioner[] {
  if (who === EVERYONE) return practitioners;
  const asked = practitioners.find(({ id }) => id === who);
  const one = asked ?? practitioners.find(({ id }) => id === myId);
  return one ? [one] : practitioners.slice(0, 1);
}

/** The day by practitioner or by room, and the week. */
export function GridView(props: ViewProps): ReactNode {
  const { address, dates, isLoading, resources, goTo, open } = props;
  const { view, who } = address;
  const [time, now, myId] = [useClinicTime(), useNow(), useMe().membershipId];
  const { diary, move } = useMoves(props.diary);
  const inRoom = view === 'rooms';

  const practitioners = useMemo(
    () => (view === 'week' ? whoseWeek(props.practitioners, who, myId) : props.practitioners),
    [view, props.practitioners, who, myId],
  );
  const columns = useMemo(() => {
    const source = { dates, diary, isLoading, resources, practitioners, goTo, open };
    return (inRoom ? roomColumns : practitionerColumns)(source, time);
  }, [inRoom, dates, diary, isLoading, resources, practitioners, goTo, open, time]);
  // Tall enough for the shortest service to be a whole line and a target for a finger.
  const hasShortVisits = resources.services.some(({ durationMinutes }) => durationMinutes < 20);
  const pixelsPerMinute = hasShortVisits ? 1.6 : 1.2;
  const renderItem = useCallback(
    (item: Item) => (
      <Block entry={item} start={time.clock(item.start)} {...{ inRoom, pixelsPerMinute }} />
    ),
    [time, inRoom, pixelsPerMinute],
  );

  const actions: GridActions<Item> = {
    open: (entry) => open({ kind: 'entry', entry }),
    create({ column, start, end }, sized) {
      const { date, gives } = columns[column]!;
      const where = 'roomId' in gives ? { roomId: gives.roomId ?? '' } : gives;
      const minutes = sized ? end - start : undefined;
      open({ kind: 'new', proposal: { ...where, date, time: timeOf(start), minutes } });
    },
    move({ item }, to) {
      const { date, gives } = columns[to.column]!;
      const period = movedPeriod(item.session ?? item.timeOff, item, { ...to, date }, time.zone);
      move(item, { ...period, ...gives });
    },
  };

  return (
    <>
      {view === 'week' && props.practitioners.length > 1 && (
        <div className={styles.whoseWeek}>
          <Segmented
            size="small"
            aria-label="Whose week"
            value={who === EVERYONE ? who : practitioners[0]?.id}
            onChange={(chosen) => goTo({ who: chosen })}
            options={[
              ...props.practitioners.map((one) => ({ value: one.id, label: fullName(one) })),
              { value: EVERYONE, label: 'Side by side' },
            ]}
          />
        </div>
      )}
      <TimeGrid
        label="Diary"
        columns={columns}
        scale={{
          step: resources.stepMinutes,
          pixelsPerMinute,
          clock: time.clock,
        }}
        now={now}
        firstMinute={isLoading ? undefined : firstBusyMinute(columns)}
        actions={actions}
        renderItem={renderItem}
      />
    </>
  );
}
