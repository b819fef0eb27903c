import { Checkbox } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { putOnCase } from '../../../shared/contract/bulk-changes.ts';
import { openCase, type Case } from '../../../shared/contract/cases.ts';
import type { Client } from '../../../shared/contract/clients.ts';
import { listAppointments } from '../../../shared/contract/diary.ts';
import type { Request } from '../../../shared/contract/endpoint.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { addDays, wallClockInstant } from '../../../shared/time.ts';
import { counted, dotted } from '../../../shared/words.ts';
import { act } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { FormHeading } from '../ui/Field.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { useFormat, useMe } from '../ui/me.ts';
import { useToday } from '../ui/use-today.ts';
import { CaseFields } from './CaseFields.tsx';
import styles from './cases.module.css';

const DAYS_BACK = 30;

async function gather({ id: caseId }: Case, ids: string[]): Promise<void> {
  toast.success('Case opened');
  if (ids.length === 0) return;
  const { refused } = await act(putOnCase, { ids, caseId });
  if (refused[0])
    toast.error(`${counted(refused.length, 'appointment')} stayed off it. ${refused[0].message}`);
}

/** A case is often opened after its first visit was booked, so it offers to gather those. */
export function NewCaseDrawer(props: { client: Client; onClose: () => void }): ReactNode {
  const { client, onClose } = props;
  const [me, today, format] = [useMe(), useToday(), useFormat()];
  const startOf = (date: string): string =>
    wallClockInstant(date, '00:00', me.clinic.timeZone).toString();
  const recent = useApi(listAppointments, {
    clientId: client.id,
    from: startOf(addDays(today, -DAYS_BACK)),
    status: ['BOOKED', 'CONFIRMED', 'ARRIVED', 'COMPLETED'],
    pageSize: LIMITS.pageSize,
  });
  const loose = (recent.data?.items ?? []).filter(({ caseId }) => !caseId);
  const likely = loose.filter(
    ({ start, capacity }) => capacity === 1 && Date.parse(start) >= Date.parse(startOf(today)),
  );
  const [ticked = likely.map(({ id }) => id), setTicked] = useState<string[]>();

  return (
    <FormDrawer
      title="New case"
      submitLabel="Open case"
      endpoint={openCase}
      initialValues={{
        openedOn: today,
        payerId: client.insurerId,
        practitionerId: me.role === 'PRACTITIONER' ? me.membershipId : undefined,
      }}
      toRequest={(values) => ({ ...values, id: client.id }) as Request<typeof openCase>}
      // A refusal has had its toast from the API client.
      onDone={(opened) => void gather(opened, ticked).catch(() => undefined)}
      onClose={onClose}
    >
      <CaseFields />
      {loose.length > 0 && (
        <>
          <FormHeading>Appointments to put on it</FormHeading>
          <Checkbox.Group
            aria-label="Appointments to put on it"
            className={styles.choices}
            value={ticked}
            onChange={setTicked}
            options={loose.map(({ id, start, serviceName }) => ({
              value: id,
              label: dotted(format.dateTime(start), serviceName),
            }))}
          />
        </>
      )}
    </FormDrawer>
  );
}
