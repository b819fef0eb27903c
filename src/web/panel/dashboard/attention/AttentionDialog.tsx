import { Suspense, type ReactNode } from 'react';
import { readCase } from '../../../../shared/contract/cases.ts';
import { useApi } from '../../../lib/use-api.ts';
import type { Proposal } from '../../calendar/booking/proposal.ts';
import { BookingDialog, DischargeDialog } from '../dialogs.ts';

export interface Dialog {
  proposal?: Proposal;
  /** Of the case. */
  dischargeId?: string;
}

/** Apart from its row, which leaves the list as soon as the dialog has done its work. */
export function AttentionDialog(props: Dialog & { onClose: () => void }): ReactNode {
  const { proposal, dischargeId, onClose } = props;
  const toDischarge = useApi(readCase, dischargeId ? { id: dischargeId } : null).data;
  return (
    <Suspense>
      {proposal && <BookingDialog proposal={proposal} onClose={onClose} />}
      {toDischarge && <DischargeDialog of={toDischarge} onClose={onClose} />}
    </Suspense>
  );
}
