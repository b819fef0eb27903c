import { useState, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { OwnWaitList } from '../../../shared/contract/portal-appointments.ts';
import { useChange, useData } from '../api/hooks.ts';
import { Contact } from '../booking/Contact.tsx';
import { useFormat, useVisitor } from '../ui/context.ts';
import { Field, Form } from '../ui/Form.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import styles from './appointments.module.css';
import { weekdayName } from './weekdays.ts';

const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];
const HOURS = [
  { id: 'any', name: 'Any time' },
  { id: 'morning', name: 'Mornings', latestTime: '12:00' },
  { id: 'afternoon', name: 'Afternoons', earliestTime: '12:00', latestTime: '17:00' },
  { id: 'evening', name: 'Evenings', earliestTime: '17:00' },
];

export default function JoinWaitList(): ReactNode {
  const waitList = useData('GET portal/wait-list', { clientId: useVisitor().client.id });
  return (
    <Screen title="Join the wait list" back={{ to: '/appointments', label: 'Appointments' }}>
      <Loaded query={waitList}>{({ services }) => <Wishes services={services} />}</Loaded>
    </Screen>
  );
}

function Wishes({ services }: Pick<OwnWaitList, 'services'>): ReactNode {
  const clientId = useVisitor().client.id;
  const format = useFormat();
  const [, navigate] = useLocation();
  const join = useChange('POST portal/wait-list');
  const [chosenId, setChosenId] = useState<string>();
  const service = services.find(({ id }) => id === chosenId) ?? services[0];
  if (!service) {
    return (
      <p>
        Please <Contact />.
      </p>
    );
  }

  const submit = ({ who, hours, until, note, ...ticked }: Record<string, string>): void => {
    const { earliestTime, latestTime } = HOURS.find(({ id }) => id === hours)!;
    join.mutate(
      {
        ...{ clientId, serviceId: service.id, earliestTime, latestTime, until, note },
        practitionerIds: who ? [who] : [],
        weekdays: WEEKDAYS.filter((weekday) => ticked[`day${weekday}`]),
      },
      { onSuccess: () => navigate('/appointments', { replace: true }) },
    );
  };
  return (
    <Form change={join} asksBeforeLeaving submitLabel="Join the wait list" onSubmit={submit}>
      <Choice label="What for" name="service" options={services} onChange={setChosenId} />
      <Choice
        label="With"
        name="who"
        options={[{ id: '', name: 'Anyone' }, ...service.practitioners]}
      />
      <fieldset className={styles.weekdays}>
        <legend>Days that suit you (none for any)</legend>
        {WEEKDAYS.map((weekday) => (
          <label key={weekday}>
            <input type="checkbox" name={`day${weekday}`} />
            {weekdayName(format, weekday)}
          </label>
        ))}
      </fieldset>
      <Choice label="Time of day" name="hours" options={HOURS} />
      <Field name="until" label="Of no use after (optional)" type="date" />
      <Field name="note" label="Anything else? (optional)" rows={2} maxLength={500} />
    </Form>
  );
}

interface ChoiceProps {
  label: string;
  name: string;
  options: { id: string; name: string }[];
  onChange?: (id: string) => void;
}

function Choice({ label, name, options, onChange }: ChoiceProps): ReactNode {
  return (
    <label className={styles.choice}>
      {label}
      <select name={name} onChange={({ target }) => onChange?.(target.value)}>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.name}
          </option>
        ))}
      </select>
    </label>
  );
}
