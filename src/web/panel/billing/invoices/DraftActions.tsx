import { EditOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { invoicePdf } from '../../../../shared/contract/billing-documents.ts';
import { deleteInvoice, issueInvoice, type Invoice } from '../../../../shared/contract/invoices.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { confirm } from '../../ui/confirm.ts';
import { DateField } from '../../ui/DateField.tsx';
import { ActionDialog } from '../parts/ActionDialog.tsx';
import { DocumentButtons } from '../parts/DocumentButtons.tsx';
import { MoreMenu } from '../parts/MoreMenu.tsx';
import { invoicePath, INVOICES } from '../paths.ts';
import { announceInvoices } from './announce-invoices.ts';

export function DraftActions({ invoice: { id, version } }: { invoice: Invoice }): ReactNode {
  const navigate = useNavigate();
  const issue = useAction(issueInvoice);
  const [isDating, setDating] = useState(false);
  const announce = (issued: Invoice): void => announceInvoices([issued]);
  const remove = (): void =>
    confirm({
      title: 'Delete this draft?',
      text: 'It has no number yet, and its appointments can be invoiced again.',
      confirmLabel: 'Delete',
      danger: true,
      async action() {
        // Leaving first keeps this page from asking for the draft once it is gone.
        await navigate(INVOICES, { replace: true, flushSync: true });
        await act(deleteInvoice, { id });
      },
    });

  return (
    <>
      <MoreMenu
        actions={{ 'Issue with an earlier date': () => setDating(true), 'Delete draft': remove }}
      />
      <DocumentButtons name="draft" pdf={invoicePdf} request={{ id }} />
      <Button
        icon={<EditOutlined aria-hidden />}
        onClick={() => void navigate(`${invoicePath(id)}/edit`)}
      >
        Edit
      </Button>
      <Button
        type="primary"
        loading={issue.isPending}
        onClick={() => issue.mutate({ id, version }, { onSuccess: announce })}
      >
        Issue
      </Button>
      {isDating && (
        <ActionDialog
          title="Issue with an earlier date"
          submitLabel="Issue"
          endpoint={issueInvoice}
          request={{ id, version }}
          onDone={announce}
          onClose={() => setDating(false)}
        >
          <DateField name="date" label="Date" required />
        </ActionDialog>
      )}
    </>
  );
}
