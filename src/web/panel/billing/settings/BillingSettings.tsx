import { Checkbox, Input } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import {
  documentNumber,
  readBillingSettings,
  updateBillingSettings,
  type BillingSettings as Settings,
} from '../../../../shared/contract/billing.ts';
import { useApi } from '../../../lib/use-api.ts';
import { ApiForm } from '../../ui/ApiForm.tsx';
import { DateField } from '../../ui/DateField.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Section } from '../../ui/Section.tsx';
import { NumberInput, PortionInput } from '../parts/inputs.tsx';

const SOME_LINES = { minRows: 2, maxRows: 8 };

export default function BillingSettings(): ReactNode {
  return (
    <Page
      title="Billing settings"
      narrow
      back={{ to: '/account/clinic-details', label: 'Clinic details' }}
    >
      <Loaded query={useApi(readBillingSettings, {})}>
        {(settings) => (
          <ApiForm
            endpoint={updateBillingSettings}
            record={settings}
            onDone={() => toast.success('Billing settings saved')}
          >
            <Books settings={settings} />
            <Section title="On invoices" description="Issued invoices stay as they are.">
              <FieldRow>
                <Field
                  name="termDays"
                  label="Days to pay"
                  extra="A payer can have terms of their own."
                  required
                >
                  <NumberInput />
                </Field>
                <Field name="taxNumber" label="Tax number" />
              </FieldRow>
              <Field
                name="paymentDetails"
                label="Payment details"
                extra="Such as your bank account."
              >
                <Input.TextArea autoSize={SOME_LINES} />
              </Field>
              <Field
                name="paymentLink"
                label="Payment link"
                extra="Your own page for paying, printed as a QR code. {number} and {amount} in it are filled in for each invoice."
              />
              <Field name="footer" label="Footer">
                <Input.TextArea autoSize={SOME_LINES} />
              </Field>
            </Section>
            <Section
              title="Fees"
              description="A percentage of the appointment’s price, such as 50%, or an amount. Empty means no fee. They apply to earlier appointments too, unless those are invoiced."
            >
              <FieldRow>
                <Field name="lateCancellationFee" label="Late cancellation">
                  <PortionInput />
                </Field>
                <Field name="noShowFee" label="No-show">
                  <PortionInput />
                </Field>
              </FieldRow>
            </Section>
            <Section title="Front desk">
              <Field
                name="staffCheckOut"
                valuePropName="checked"
                extra="They record that a visit was paid, and how. They still see no invoice, payment or balance."
                style={{ marginBottom: 0 }}
              >
                <Checkbox>Staff may check appointments out</Checkbox>
              </Field>
            </Section>
          </ApiForm>
        )}
      </Loaded>
    </Page>
  );
}

function Books({ settings }: { settings: Settings }): ReactNode {
  const { invoicePrefix, firstInvoiceNumber, numberingStarted } = settings;
  const first = documentNumber(invoicePrefix, firstInvoiceNumber);
  return (
    <Section
      title="Numbers and books"
      description={`Invoices are numbered like ${first}, without gaps.`}
    >
      <FieldRow>
        <Field name="invoicePrefix" label="Invoice prefix" />
        <Field
          name="firstInvoiceNumber"
          label="First number"
          extra={numberingStarted && 'Fixed, since an invoice has been issued.'}
          required
        >
          <NumberInput disabled={numberingStarted} />
        </Field>
        <Field name="creditNotePrefix" label="Credit note prefix" />
      </FieldRow>
      <DateField
        name="lockedBefore"
        label="Lock the books before"
        extra="Nothing can be dated or voided before this day."
        style={{ maxWidth: 340, marginBottom: 0 }}
      />
    </Section>
  );
}
