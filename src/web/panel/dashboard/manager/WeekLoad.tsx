import { LeftOutlined, RightOutlined } from '@ant-design/icons';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { readWeek } from '../../../../shared/contract/dashboard.ts';
import { CalendarDate } from '../../../../shared/contract/fields.ts';
import { addDays } from '../../../../shared/time.ts';
import { SHORT_DATE } from '../../../lib/progress/day-words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { weekOf } from '../../calendar/diary/dates.ts';
import { useClinicTime, useNow } from '../../calendar/diary/use-clinic-time.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { useFormat } from '../../ui/me.ts';
import { Section } from '../../ui/Section.tsx';
import { WeekTable } from './WeekTable.tsx';

/** A manager hears of no booking, since that would be news of a client. */
const OFTEN = { pollEvery: 60_000, keepPrevious: true };

export function WeekLoad(): ReactNode {
  const [today, { firstWeekday }, format] = [useNow().date, useClinicTime(), useFormat()];
  const firstDayOf = (date: string): string => weekOf(date, firstWeekday)[0]!;
  const [address, setAddress] = useUrlState({ week: firstDayOf(today) });
  const from = firstDayOf(CalendarDate.safeParse(address.week).data ?? today);
  const query = useApi(readWeek, { from }, OFTEN);
  const turn = (label: string, icon: ReactNode, days: number): ReactNode => (
    <Button
      size="small"
      aria-label={label}
      icon={icon}
      onClick={() => setAddress({ week: addDays(from, days) })}
    />
  );
  const pager = (
    <Flex gap={8} align="center">
      {from !== firstDayOf(today) && (
        <Button size="small" onClick={() => setAddress({ week: undefined })}>
          This week
        </Button>
      )}
      {turn('Previous week', <LeftOutlined aria-hidden />, -7)}
      <span aria-live="polite">
        {format.date(from, SHORT_DATE)} – {format.date(addDays(from, 6), SHORT_DATE)}
      </span>
      {turn('Next week', <RightOutlined aria-hidden />, 7)}
    </Flex>
  );

  return (
    <Section
      title="How full the week is"
      description="Booked time, as a share of working hours less time off."
      actions={pager}
    >
      <Loaded query={query}>
        {(week) =>
          week.practitioners.length > 0 ? (
            <WeekTable week={week} today={today} />
          ) : (
            <div className="muted">Each practitioner gets a row here, once there is one.</div>
          )
        }
      </Loaded>
    </Section>
  );
}
