import { Button, Flex } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { Link } from 'react-router';
import {
  DISCHARGE_REASON_NAMES,
  dischargeCase,
  reopenCase,
  updateCase,
  type Case,
} from '../../../shared/contract/cases.ts';
import type { Client } from '../../../shared/contract/clients.ts';
import { dotted } from '../../../shared/words.ts';
import { act, useAction } from '../../lib/use-action.ts';
import { Visits } from '../appointments/Visits.tsx';
import { BookingDialog } from '../calendar/booking/BookingDialog.tsx';
import { FormDrawer } from '../ui/FormDrawer.tsx';
import { useCan, useFormat } from '../ui/me.ts';
import { RowButton } from '../ui/RowButton.tsx';
import { Section } from '../ui/Section.tsx';
import { toastWithUndo } from '../ui/toast-with-undo.tsx';
import { CaseFacts } from './CaseFacts.tsx';
import { CaseFields } from './CaseFields.tsx';
import styles from './cases.module.css';
import { CaseTags } from './CaseTags.tsx';
import { DischargeDialog } from './DischargeDialog.tsx';

interface Props {
  client: Client;
  of: Case;
  showsVisits: boolean;
  onToggleVisits: () => void;
}

export function CaseCard({ client, of, showsVisits, onToggleVisits }: Props): ReactNode {
  const { id, openedOn, dischargedOn, dischargeReason } = of;
  const [format, isClinical] = [useFormat(), useCan('clinical.read')];
  const story = dotted(
    dischargedOn
      ? `${format.date(openedOn)} to ${format.date(dischargedOn)}`
      : `Opened ${format.date(openedOn)}`,
    of.practitionerName,
    dischargeReason && DISCHARGE_REASON_NAMES[dischargeReason],
  );
  return (
    <div id={id} className={styles.case}>
      <Section
        title={of.complaint}
        label={dotted(of.complaint, story)}
        description={
          <>
            {story} <CaseTags of={of} />
          </>
        }
        actions={<CaseActions client={client} of={of} />}
      >
        <CaseFacts of={of} />
        <div className={styles.more}>
          <RowButton onClick={onToggleVisits}>
            {showsVisits ? 'Hide appointments' : 'Show appointments'}
          </RowButton>
          {isClinical && <Link to={`?tab=outcomes&case=${id}`}>Outcomes</Link>}
          {isClinical && <Link to={`?tab=letters&case=${id}`}>Letters</Link>}
        </div>
        {showsVisits && (
          <Visits filters={{ caseId: id, descending: true }} empty="Nothing is on this case yet" />
        )}
      </Section>
    </div>
  );
}

function CaseActions({ client, of }: Pick<Props, 'client' | 'of'>): ReactNode {
  const { id, dischargedOn, dischargeReason } = of;
  const [dialog, setDialog] = useState<'book' | 'edit' | 'discharge'>();
  const close = (): void => setDialog(undefined);
  const reopen = useAction(reopenCase);

  function reopenNow(): void {
    const earlier = { id, dischargedOn: dischargedOn!, reason: dischargeReason ?? 'OTHER' };
    const onSuccess = (): void => toastWithUndo('Case reopened', () => act(dischargeCase, earlier));
    reopen.mutate({ id }, { onSuccess });
  }
  const proposal = { client, caseId: id, practitionerId: of.practitionerId ?? undefined };

  return (
    <Flex gap={8} wrap>
      {!dischargedOn && <Button onClick={() => setDialog('book')}>Book on this case</Button>}
      <Button onClick={() => setDialog('edit')}>Edit case</Button>
      <Button
        loading={reopen.isPending}
        onClick={dischargedOn ? reopenNow : () => setDialog('discharge')}
      >
        {dischargedOn ? 'Reopen' : 'Discharge'}
      </Button>
      {dialog === 'book' && <BookingDialog proposal={proposal} onClose={close} />}
      {dialog === 'discharge' && <DischargeDialog of={of} onClose={close} />}
      {dialog === 'edit' && (
        <FormDrawer
          title="Edit case"
          endpoint={updateCase}
          record={of}
          onDone={() => toast.success('Case saved')}
          onClose={close}
        >
          <CaseFields />
        </FormDrawer>
      )}
    </Flex>
  );
}
