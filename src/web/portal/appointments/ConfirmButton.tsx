import type { ReactNode } from 'react';
import type { OwnAppointment } from '../../../shared/contract/portal-appointments.ts';
import { useChange } from '../api/hooks.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/Notice.tsx';

export function ConfirmButton({ id, status, isAhead }: OwnAppointment): ReactNode {
  const confirm = useChange('POST portal/appointments/:id/confirm');
  if (!isAhead || status !== 'BOOKED') return null;
  return (
    <>
      <Problem error={confirm.error} />
      <Button look="primary" busy={confirm.isPending} onClick={() => confirm.mutate({ id })}>
        Confirm that I am coming
      </Button>
    </>
  );
}
