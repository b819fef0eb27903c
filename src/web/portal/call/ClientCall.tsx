import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Call, CallPass } from '../../../shared/contract/calls.ts';
import type { ApiError } from '../../../shared/errors.ts';
import { CallRoom } from '../../lib/call/CallRoom.tsx';
import { Contact } from '../booking/Contact.tsx';
import { useFormat } from '../ui/context.ts';
import { Loaded } from '../ui/Loaded.tsx';

interface Props {
  query: UseQueryResult<Call, ApiError>;
  getPass: () => Promise<CallPass>;
}

export function ClientCall({ query, getPass }: Props): ReactNode {
  const format = useFormat();
  const whenStuck = (
    <>
      Try switching between Wi-Fi and mobile data, or <Contact />.
    </>
  );
  return (
    <Loaded query={query}>
      {(call) => (
        <>
          <p>
            With {call.practitionerName}, <strong>{format.dateTime(call.start)}</strong>
          </p>
          <CallRoom
            side="CLIENT"
            heardAt={query.dataUpdatedAt}
            otherName={call.practitionerName}
            onEnded={() => void query.refetch()}
            {...{ call, getPass, whenStuck }}
          />
          <p className="muted">
            For help, <Contact />.
          </p>
        </>
      )}
    </Loaded>
  );
}
