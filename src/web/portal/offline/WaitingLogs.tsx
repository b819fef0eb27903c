import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { useFormat, useVisitor } from '../ui/context.ts';
import { Notice } from '../ui/Notice.tsx';
import { keep, useKept } from './kept.ts';
import type { WaitingLog } from './outbox.ts';

/** The sessions that have not reached the clinic. */
export function WaitingLogs(): ReactNode {
  const { me } = useVisitor();
  const format = useFormat();
  const logs = useKept<WaitingLog>('log');
  const refused = logs.filter(({ refusal }) => refusal);
  const waiting = logs.length - refused.length;
  return (
    <>
      {waiting > 0 && (
        <Notice>
          {waiting === 1 ? '1 session is' : `${waiting} sessions are`} waiting on this device, and
          will be sent once the portal is open with a connection.
        </Notice>
      )}
      {refused.map(({ log, refusal }) => (
        <Notice key={log.id} tone="danger">
          <p>
            The clinic could not take your session of {format.dateTime(log.doneAt)}. {refusal} Tell
            your practitioner if there is something that they should know.
          </p>
          <div style={{ display: 'flex', flexWrap: 'wrap', gap: 8, marginTop: 10 }}>
            <Button onClick={() => keep(me.id, 'log', log.id, { log })}>Send again</Button>
            <Button onClick={() => keep(me.id, 'log', log.id, null)}>Remove</Button>
          </div>
        </Notice>
      ))}
    </>
  );
}
