import { Button, Flex, Segmented, Skeleton } from 'antd';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import type { FreeSlot } from '../../../../shared/contract/calendar.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { addDays } from '../../../../shared/time.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { isDate } from '../../ui/DateInput.tsx';
import { useFormat } from '../../ui/me.ts';
import type { ApiFormState } from '../../ui/use-api-form.ts';
import { useClinicTime, useNow } from '../diary/use-clinic-time.ts';
import type { Resources } from '../diary/use-resources.ts';
import styles from './booking.module.css';
import { dateAndTime, isComplete, toPlaced, type PlacementValues } from './placement.ts';
import { useFreeDays } from './use-free-days.ts';

interface Props {
  state: ApiFormState;
  values: PlacementValues;
  resources: Resources;
  /** When rescheduling: its own time counts as free. */
  appointmentId?: string;
}

/** One slot for each time, with the chosen practitioner if they are free then. */
function onePerTime(slots: FreeSlot[], preferredId: string): FreeSlot[] {
  const byStart = new Map<string, FreeSlot>();
  for (const slot of slots) {
    if (!byStart.has(slot.start) || slot.practitionerId === preferredId) {
      byStart.set(slot.start, slot);
    }
  }
  return [...byStart.values()];
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Tab stops once a day, or a hundred slots would lie between the fields and the buttons. */
function moveAmongSlots(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const slots = [...event.currentTarget.querySelectorAll('button')];
  slots[slots.findIndex((slot) => slot === event.target) + step]?.focus();
}

/** The next free slots. One click puts a slot into the fields. */
export function FreeSlots({ state, values, resources, appointmentId }: Props): ReactNode {
  const { serviceId, practitionerId, roomId, date } = values;
  const [time, format, today] = [useClinicTime(), useFormat(), useNow().date];
  const [isAnyone, setAnyone] = useState(false);
  // The list follows the date field, but holds still when the date came from the list itself.
  const [paged, setPaged] = useState<{ whileDate: string; from: string }>();
  const typedFrom = isDate(date) && date > today ? date : today;
  const from = paged && paged.whileDate === date ? paged.from : typedFrom;

  const { days, problem } = useFreeDays(
    {
      serviceId,
      appointmentId,
      practitionerId: isAnyone ? undefined : practitionerId,
      roomId: roomId || undefined,
      durationMinutes: useDebounced(values.minutes) || undefined,
    },
    from,
  );
  const chosen = isComplete(values) ? toPlaced(values, time.zone).start : undefined;
  const lastDay = days?.at(-1)?.date;
  const nameOf = (id: string): string | undefined =>
    resources.practitioners.find((practitioner) => practitioner.id === id)?.firstName;

  function pick(slot: FreeSlot): void {
    const picked = { ...dateAndTime(slot.start, time.zone), practitionerId: slot.practitionerId };
    setPaged({ whileDate: picked.date, from });
    state.form.setFieldsValue(picked);
    state.onValuesChange(picked);
  }

  const slotButton = (slot: FreeSlot, index: number): ReactNode => (
    <button
      key={slot.start}
      type="button"
      tabIndex={index === 0 ? 0 : -1}
      aria-pressed={slot.start === chosen && slot.practitionerId === practitionerId}
      onClick={() => pick(slot)}
    >
      {format.time(slot.start)} {isAnyone && <small>{nameOf(slot.practitionerId)}</small>}
      {slot.placesLeft !== undefined && <small>{slot.placesLeft} left</small>}
    </button>
  );

  return (
    <section className={styles.aside} aria-label="Next free slots">
      <Flex justify="space-between" align="center" gap={8} wrap>
        <h2>Next free</h2>
        <Segmented
          size="small"
          aria-label="Whose free slots"
          value={isAnyone}
          onChange={setAnyone}
          options={[
            { value: false, label: nameOf(practitionerId) },
            { value: true, label: 'Anyone' },
          ]}
        />
      </Flex>
      <div className={styles.scrolls} role="toolbar" aria-label="Slots" onKeyDown={moveAmongSlots}>
        {problem ?? (!days && <Skeleton active title={false} />)}
        {days?.length === 0 && (
          <p className="muted">
            No working hours are free for this service in the {LIMITS.availabilityDays} days from{' '}
            {time.day(from)}. You can still book any time you type.
          </p>
        )}
        {days?.map((day) => (
          <div key={day.date} role="group" aria-label={time.day(day.date)} className={styles.day}>
            <h3>{time.day(day.date)}</h3>
            {onePerTime(day.slots, practitionerId).map(slotButton)}
          </div>
        ))}
      </div>
      <Flex justify="space-between">
        <Button
          size="small"
          disabled={from === today}
          onClick={() => setPaged({ whileDate: date, from: today })}
        >
          Soonest
        </Button>
        <Button
          size="small"
          disabled={!lastDay}
          onClick={() => lastDay && setPaged({ whileDate: date, from: addDays(lastDay, 1) })}
        >
          Later days
        </Button>
      </Flex>
    </section>
  );
}
