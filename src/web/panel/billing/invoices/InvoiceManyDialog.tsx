import { Checkbox, Radio } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Request } from '../../../../shared/contract/endpoint.ts';
import type { InvoiceSummary } from '../../../../shared/contract/invoices.ts';
import { invoiceAppointments } from '../../../../shared/contract/uninvoiced.ts';
import { Field } from '../../ui/Field.tsx';
import { ActionDialog } from '../parts/ActionDialog.tsx';
import { announceInvoices } from './announce-invoices.ts';

interface Props {
  title: string;
  /** The appointments, or the filter that finds them. */
  request: Request<typeof invoiceAppointments>;
  onDone?: (invoices: InvoiceSummary[]) => void;
  onClose: () => void;
}

const HOW = [
  { value: true, label: 'Issue them now' },
  { value: false, label: 'Make drafts to check first' },
];

export default function InvoiceManyDialog({ onDone, ...dialog }: Props): ReactNode {
  return (
    <ActionDialog
      {...dialog}
      submitLabel="Make invoices"
      endpoint={invoiceAppointments}
      initialValues={{ issue: true }}
      onDone={({ items, remaining }) => {
        announceInvoices(items);
        if (remaining > 0) toast(`${remaining} more are waiting. Invoice again for those.`);
        onDone?.(items);
      }}
    >
      <p>
        There will be one invoice for each client, payer and case. What is on an invoice already is
        left out.
        {dialog.request.appointmentIds &&
          ' Visits that are still to come are invoiced too, and no pack then pays for them.'}
      </p>
      <Field name="issue">
        <Radio.Group aria-label="Issue or draft" options={HOW} />
      </Field>
      {dialog.request.appointmentIds && (
        <>
          <Field name="evenIfCredited" valuePropName="checked" style={{ marginBottom: 0 }}>
            <Checkbox>Invoice again what was credited in full</Checkbox>
          </Field>
          <Field
            name="clientPaysAll"
            valuePropName="checked"
            extra="For a claim that was turned down."
          >
            <Checkbox>Bill the client for an insurer’s share too</Checkbox>
          </Field>
        </>
      )}
    </ActionDialog>
  );
}
