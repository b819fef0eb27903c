import { useState } from 'react';
import type { Got } from '../api/call.ts';
import { useChange, type Change } from '../api/hooks.ts';
import { useClinic } from '../ui/context.ts';
import type { Visit } from './ChooseVisit.tsx';
import { NO_DETAILS, type Details } from './DetailsFields.tsx';
import { useSteps } from './use-steps.ts';

type Held = Got<'POST portal/booking/holds'> & { serviceId: string };

interface PublicBooking {
  details: Details;
  setDetails: (details: Details) => void;
  code: string;
  setCode: (code: string) => void;
  held: Held | undefined;
  wasTaken: boolean;
  hold: Change<'POST portal/booking/holds'>;
  ask: Change<'POST portal/booking/code'>;
  confirm: Change<'POST portal/booking/confirm'>;
  pick: (visit: Visit, start: string) => void;
  askForCode: (replace: boolean) => void;
  book: (held: Held) => void;
}

/** All that a visitor has chosen and typed. It outlasts every step, and a time that is lost. */
export function usePublicBooking(): PublicBooking {
  const clinicId = useClinic().id;
  const { go } = useSteps();
  const [details, setDetails] = useState(NO_DETAILS);
  const [code, setCode] = useState('');
  const [held, setHeld] = useState<Held>();
  const hold = useChange('POST portal/booking/holds');
  const ask = useChange('POST portal/booking/code');
  const confirm = useChange('POST portal/booking/confirm');
  const holdId = held?.hold?.id;
  const wasTaken = confirm.error?.body.code === 'TIME_TAKEN';

  function pick({ service: { id: serviceId }, practitioner }: Visit, start: string): void {
    function onSuccess(answer: Got<'POST portal/booking/holds'>): void {
      setHeld({ ...answer, serviceId });
      confirm.reset();
      // Losing a time does not use the code up.
      go({ step: wasTaken ? 'code' : 'details' });
    }
    const wanted = { clinicId, serviceId, practitionerId: practitioner?.id, start, holdId };
    hold.mutate(wanted, { onSuccess });
  }

  function askForCode(replace: boolean): void {
    function onSuccess(): void {
      setCode('');
      confirm.reset();
      go({ step: 'code' }, { replace });
    }
    ask.mutate({ ...details, clinicId, holdId }, { onSuccess });
  }

  function book({ serviceId, practitionerId, start }: Held): void {
    confirm.mutate(
      { ...details, clinicId, serviceId, practitionerId, start, holdId, code },
      {
        onSuccess() {
          setHeld(undefined);
          go({ step: 'booked' }, { replace: true });
        },
        onError: ({ body }) => body.code === 'TIME_TAKEN' && go({ step: '' }, { replace: true }),
      },
    );
  }

  return {
    ...{ details, setDetails, code, setCode, held, wasTaken },
    ...{ hold, ask, confirm, pick, askForCode, book },
  };
}
