import { Button } from 'antd';
import { Fragment, useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import {
  setWeeklyHours,
  type Hours,
  type Span,
  type WeeklySpan,
} from '../../../../shared/contract/schedule.ts';
import { minuteOf, WEEKDAY_NAMES } from '../../../../shared/hours.ts';
import { Field } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { useFormat, useMe } from '../../ui/me.ts';
import { Section } from '../../ui/Section.tsx';
import { useAskedToAdd } from '../../ui/use-asked-to-add.ts';
import styles from './hours.module.css';
import { spansInWords, USUAL_DAY } from './spans.ts';
import { WeekInput } from './WeekInput.tsx';

const USUAL_WEEK = [1, 2, 3, 4, 5].map((weekday) => ({ weekday, ...USUAL_DAY }));

export function WeeklyHours({ hours: { id, weekly } }: { hours: Hours }): ReactNode {
  const format = useFormat();
  const { timeZone } = useMe().clinic;
  const [isEditing, setEditing] = useState(useAskedToAdd());
  const hasNone = weekly.length === 0;
  const minutes = weekly.reduce((sum, { start, end }) => sum + minuteOf(end) - minuteOf(start), 0);

  return (
    <Section
      title="Weekly hours"
      description={
        hasNone
          ? 'None yet, so no free slots are offered.'
          : `${format.number(Math.round(minutes / 0.6) / 100)} hours a week, in ${timeZone.replaceAll('_', ' ')} time.`
      }
      actions={
        <Button type={hasNone ? 'primary' : 'default'} onClick={() => setEditing(true)}>
          {hasNone ? 'Set hours' : 'Edit hours'}
        </Button>
      }
    >
      {!hasNone && <Week weekly={weekly} />}
      {isEditing && (
        <FormDrawer
          title="Weekly hours"
          endpoint={setWeeklyHours}
          initialValues={{ weekly: hasNone ? USUAL_WEEK : weekly }}
          toRequest={(values) => ({ id, weekly: values.weekly as WeeklySpan[] })}
          onDone={() => toast.success('Hours saved')}
          onClose={() => setEditing(false)}
        >
          <Field name="weekly" extra="For a lunch break, give the day two parts.">
            <WeekInput />
          </Field>
        </FormDrawer>
      )}
    </Section>
  );
}

function Week({ weekly }: { weekly: WeeklySpan[] }): ReactNode {
  const format = useFormat();
  const first = Math.min(...weekly.map(({ start }) => minuteOf(start)));
  const length = Math.max(...weekly.map(({ end }) => minuteOf(end))) - first;
  const percent = (time: string): number => ((minuteOf(time) - first) / length) * 100;
  const bar = ({ start, end }: Span): ReactNode => (
    <span key={start} style={{ left: `${percent(start)}%`, right: `${100 - percent(end)}%` }} />
  );
  return (
    <div className={styles.week}>
      {WEEKDAY_NAMES.map((day, index) => {
        const spans = weekly.filter(({ weekday }) => weekday === index + 1);
        return (
          <Fragment key={day}>
            <div>{day}</div>
            <div className={spans.length === 0 ? 'muted' : undefined}>
              {spansInWords(spans, format)}
            </div>
            <div className={styles.track}>{spans.map(bar)}</div>
          </Fragment>
        );
      })}
    </div>
  );
}
