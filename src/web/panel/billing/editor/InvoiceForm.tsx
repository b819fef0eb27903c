import { Button, Checkbox, Flex, Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Named } from '../../../../shared/contract/billing.ts';
import type { Clinic } from '../../../../shared/contract/clinic.ts';
import type { Endpoint } from '../../../../shared/contract/endpoint.ts';
import {
  createInvoice,
  issueInvoice,
  updateInvoice,
  type Invoice,
} from '../../../../shared/contract/invoices.ts';
import { priceInvoice, sum } from '../../../../shared/pricing.ts';
import { useAction } from '../../../lib/use-action.ts';
import { useFormValues } from '../../ui/use-form-values.ts';
import { FormBody } from '../../ui/ApiForm.tsx';
import { ClientPicker, type PickedClient } from '../../ui/ClientPicker.tsx';
import { DateField } from '../../ui/DateField.tsx';
import { Field, FieldRow } from '../../ui/Field.tsx';
import { Section } from '../../ui/Section.tsx';
import { useApiForm } from '../../ui/use-api-form.ts';
import billingStyles from '../billing.module.css';
import { announceInvoices } from '../invoices/announce-invoices.ts';
import { DiscountFields, useDiscount, type DiscountValues } from '../parts/DiscountFields.tsx';
import { PayerPicker } from '../parts/PayerPicker.tsx';
import { ruleFrom } from '../parts/rule.ts';
import { Sum, Sums } from '../parts/Sums.tsx';
import { TaxSums } from '../parts/TaxSums.tsx';
import { invoicePath } from '../paths.ts';
import styles from './editor.module.css';
import { LinesInput } from './LinesInput.tsx';
import {
  freeRow,
  isBlank,
  problemWithRows,
  storedRow,
  toLine,
  toPrice,
  type LineRow,
} from './rows.ts';

interface Values extends DiscountValues {
  client: PickedClient | null;
  payerId?: string | null;
  rows: LineRow[];
  pricesIncludeTax: boolean;
}

interface Props {
  clinic: Clinic;
  /** The draft that is being changed, kept current. */
  draft?: Invoice;
  client?: Named | null;
}

function startingValues({ clinic, draft, client }: Props): Values {
  const picked = client ? { id: client.id, firstName: client.name, lastName: null } : null;
  if (!draft)
    return {
      client: picked,
      rows: [freeRow(clinic.defaultTaxRate)],
      pricesIncludeTax: clinic.pricesIncludeTax,
    };
  return {
    ...draft,
    client: picked,
    payerId: draft.payer.id,
    rows: draft.lines.map(storedRow),
    discount: draft.discountCode ? null : draft.discount,
  };
}

export function InvoiceForm(props: Props): ReactNode {
  const { clinic, draft } = props;
  const navigate = useNavigate();
  const issue = useAction(issueInvoice);
  const [initialValues] = useState(() => startingValues(props));
  const [isToIssue, setToIssue] = useState(false);
  // Once told of a colleague's change, saving again replaces it.
  const [wasTold, setTold] = useState(false);
  const [firstVersion] = useState(draft?.version);

  const state = useApiForm<Endpoint>({
    endpoint: draft ? updateInvoice : createInvoice,
    initialValues,
    toRequest(values) {
      const { client, rows, discount, ...rest } = values as unknown as Values;
      return {
        ...rest,
        id: draft?.id,
        version: wasTold ? draft?.version : firstVersion,
        clientId: client?.id ?? null,
        discount: rest.discountCode ? null : discount,
        lines: rows.filter((row) => !isBlank(row)).map(toLine),
      };
    },
    onRefused: ({ body }) => setTold(body.code === 'STALE_VERSION'),
    onDone(saved) {
      const { id, version } = saved as Invoice;
      const open = (): void => void navigate(invoicePath(id), { replace: true });
      // Saved first, so that the draft is there even if issuing is refused.
      if (isToIssue)
        issue.mutate(
          { id, version },
          { onSuccess: (issued) => announceInvoices([issued]), onSettled: open },
        );
      else open();
    },
  });
  const values = useFormValues<Values>(state);
  const { client, payerId, rows, pricesIncludeTax } = values;
  const priced = priceInvoice(rows.map(toPrice), {
    pricesIncludeTax,
    discount: useDiscount(values),
  });
  const isBusy = state.isSaving || issue.isPending;
  function forgetFormerClient(): void {
    if (client && payerId === client.id) state.form.setFieldValue('payerId', null);
  }

  return (
    <FormBody state={state}>
      <Section title="For whom">
        <FieldRow wide>
          <Field name="client" label="Client" required={!payerId}>
            <ClientPicker canAdd allowClear onChange={forgetFormerClient} />
          </Field>
          <Field name="payerId" label="Payer">
            <PayerPicker placeholder="Whoever pays for the client" />
          </Field>
        </FieldRow>
        <FieldRow>
          <DateField name="dueDate" label="Due date" extra="If empty, by the payer’s terms." />
          <Field name="reference" label="Reference" extra="Such as an authorisation number." />
        </FieldRow>
      </Section>
      <Section title="Lines">
        <Form.Item name="rows" rules={[ruleFrom(problemWithRows)]} validateTrigger={[]}>
          <LinesInput
            defaultTaxRate={clinic.defaultTaxRate}
            clientId={client?.id}
            payerId={payerId}
          />
        </Form.Item>
        <div className={styles.foot}>
          <div>
            <DiscountFields values={values} />
            <Field name="note" label="Note on the invoice">
              <Input.TextArea autoSize={{ minRows: 2, maxRows: 10 }} />
            </Field>
          </div>
          <div className={billingStyles.panel}>
            <Field name="pricesIncludeTax" valuePropName="checked" style={{ marginBottom: 4 }}>
              <Checkbox>Prices include tax</Checkbox>
            </Field>
            <Sums>
              <Sum
                optional
                name="Discounts given"
                amount={sum(priced.lines.map(({ discountAmount }) => discountAmount))}
              />
              <TaxSums {...priced} />
            </Sums>
          </div>
        </div>
      </Section>
      <Flex gap={8} justify="flex-end" wrap>
        <Button
          htmlType="submit"
          disabled={isBusy && isToIssue}
          loading={isBusy && !isToIssue}
          onClick={() => setToIssue(false)}
        >
          Save draft
        </Button>
        <Button
          type="primary"
          htmlType="submit"
          disabled={isBusy && !isToIssue}
          loading={isBusy && isToIssue}
          onClick={() => setToIssue(true)}
        >
          Save and issue
        </Button>
      </Flex>
    </FormBody>
  );
}
