import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { AttentionRow, Reason } from '../../../../shared/contract/attention.ts';
import { flagPath } from '../../adherence/flag-words.ts';
import { SeenButton } from '../../adherence/SeenButton.tsx';
import { invoicePath } from '../../billing/paths.ts';
import { clientOf } from '../../calendar/booking/proposal.ts';
import { answerPath, detailsPath } from '../../programmes/paths.ts';
import { useMe } from '../../ui/me.ts';
import { SmallLink } from '../SmallLink.tsx';
import type { Dialog } from './AttentionDialog.tsx';

interface Props {
  row: AttentionRow;
  reason: Reason;
  open: (dialog: Dialog) => void;
}

export function ReasonActions({ row, reason, open }: Props): ReactNode {
  const { membershipId } = useMe();
  const tab = (name: string): string => `/clients/${row.clientId}?tab=${name}`;
  const link = (label: string, to: string): ReactNode => (
    <SmallLink key={label} to={to} about={row.clientName}>
      {label}
    </SmallLink>
  );
  const button = (label: string, dialog: Dialog): ReactNode => (
    <Button
      key={label}
      size="small"
      aria-label={`${label}: ${row.clientName}`}
      onClick={() => open(dialog)}
    >
      {label}
    </Button>
  );

  switch (reason.kind) {
    case 'PAIN':
      return [
        link('Review', flagPath(reason.flagged)),
        <SeenButton key="seen" flagged={reason.flagged} />,
      ];
    case 'OUTCOME':
      return link('Review outcomes', `${tab('outcomes')}&case=${reason.caseId}`);
    case 'EXERCISES':
      return [link('Programme', detailsPath(reason.programmeId)), link('Message', tab('messages'))];
    case 'REQUEST':
      return link('Answer', answerPath(reason.requestId));
    case 'COVER':
      return link('Open case', `${tab('cases')}&case=${reason.caseId}`);
    case 'NO_NEXT': {
      const { caseId, practitionerId } = reason;
      return [
        button('Discharge', { dischargeId: caseId }),
        button('Book', { proposal: { client: clientOf(row), caseId, practitionerId } }),
      ];
    }
    case 'NOTE':
      if (reason.practitionerId !== membershipId) return link('Open notes', tab('notes'));
      return link(
        reason.hasDraft ? 'Finish note' : 'Write note',
        `${tab('notes')}&appointment=${reason.appointmentId}`,
      );
    case 'INVOICE':
      return reason.count > 1
        ? link('Open invoices', tab('billing'))
        : link('Open invoice', invoicePath(reason.invoiceId));
  }
}
