import type { ReactNode } from 'react';
import { useData } from '../api/hooks.ts';
import { useClinic } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Screen } from '../ui/Screen.tsx';
import type { Visit } from './ChooseVisit.tsx';
import { TimePicker } from './TimePicker.tsx';
import { useSteps } from './use-steps.ts';

interface Props {
  visit: Visit;
  holdId?: string;
  busy?: boolean;
  notice?: ReactNode;
  onPick: (start: string) => void;
}

export function ChooseTime({ visit, holdId, notice, ...picking }: Props): ReactNode {
  const { service, practitioner, back } = visit;
  const { from, go } = useSteps();
  const times = useData('GET portal/booking/times', {
    clinicId: useClinic().id,
    serviceId: service.id,
    practitionerId: practitioner?.id,
    holdId,
    from,
  });
  return (
    <Screen title="Choose a time" back={back}>
      <p className="muted">
        {service.name}
        {practitioner && ` with ${practitioner.name}`}
      </p>
      {notice}
      <Loaded query={times}>
        {(open) => <TimePicker open={open} onPage={(date) => go({ from: date })} {...picking} />}
      </Loaded>
    </Screen>
  );
}
