import { Button, Checkbox, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { isLive } from '../../../../shared/appointment-status.ts';
import { METHOD_NAMES, type Tender } from '../../../../shared/contract/billing.ts';
import { checkOut, type CheckOut } from '../../../../shared/contract/check-out.ts';
import { setStatus } from '../../../../shared/contract/diary.ts';
import { useAction } from '../../../lib/use-action.ts';
import { FormDialog } from '../../ui/FormDialog.tsx';
import { useFormValues } from '../../ui/use-form-values.ts';
import { Field } from '../../ui/Field.tsx';
import { useCan, useFormat } from '../../ui/me.ts';
import { useApiForm } from '../../ui/use-api-form.ts';
import { DiscountFields, useDiscount, type DiscountValues } from '../parts/DiscountFields.tsx';
import { ruleFrom } from '../parts/rule.ts';
import { BY_CARD, totalOf, toTenders, type TenderRow } from '../parts/tenders.ts';
import { TendersField } from '../parts/TendersField.tsx';
import { Basket, basketProblem, type BasketItem } from './Basket.tsx';
import { Bill, priceVisit } from './Bill.tsx';
import { OtherSettlements } from './OtherSettlements.tsx';

interface Values extends DiscountValues {
  tenders: TenderRow[];
  basket: BasketItem[];
  useCredit: boolean;
  completes: boolean;
}

export function CheckOutForm({
  visit,
  onClose,
}: {
  visit: CheckOut;
  onClose: () => void;
}): ReactNode {
  const { id, client, billedTo, line, credit } = visit;
  const format = useFormat();
  const keepsBooks = useCan('billing.write');
  const [hasExtras, setExtras] = useState(false);
  const complete = useAction(setStatus);
  const state = useApiForm({
    endpoint: checkOut,
    initialValues: {
      tenders: BY_CARD,
      basket: [],
      useCredit: Boolean(credit),
      completes: visit.status === 'ARRIVED',
    },
    onDone({ due }, sent) {
      onClose();
      // Only now, or a pack that was declined would pay for the visit.
      if ('completes' in sent && sent.completes) complete.mutate({ id, status: 'COMPLETED' });
      toast.success(
        due > 0 ? `Checked out, with ${format.money(due)} left to pay` : 'Checked out and paid',
      );
    },
  });
  const values = useFormValues<Values>(state);
  const priced = priceVisit(visit, values.basket, useDiscount(values));
  const fromCredit = values.useCredit ? Math.min(credit ?? 0, priced.total) : 0;
  // Staff are not told how far the credit goes, so they first spend it and then see what is left.
  const isBlind = values.useCredit && credit === null;
  const due = isBlind ? 0 : priced.total - fromCredit;
  const tenders = due > 0 ? toTenders(values.tenders, due) : [];
  const only = tenders.length === 1 ? tenders[0] : undefined;

  function send(payments: Tender[]): void {
    const { basket, useCredit, completes, discount, discountCode } = values;
    const products = basket.map(({ product, quantity }) => ({ productId: product.id, quantity }));
    const extras = line && { products, discountCode, discount: discountCode ? null : discount };
    state.submit({ id, payments, useCredit, completes, ...extras });
  }
  const sendChecked = (payments: Tender[]) => (): void =>
    void state.form.validateFields().then(
      () => send(payments),
      () => undefined,
    );
  const how = only ? ` by ${METHOD_NAMES[only.method].toLowerCase()}` : '';

  return (
    <FormDialog
      closeLabel="Close"
      state={{ ...state, submit: () => send(tenders) }}
      title={`Check out ${client.name}`}
      submitLabel={
        tenders.length > 0 ? `Take ${format.money(totalOf(tenders))}${how}` : 'Check out'
      }
      onClose={onClose}
      alternatives={
        <>
          {line && due > 0 && <Button onClick={sendChecked([])}>Pay later</Button>}
          {only?.method === 'CARD' && (
            <Button onClick={sendChecked([{ ...only, method: 'CASH' }])}>Take cash</Button>
          )}
        </>
      }
    >
      {billedTo.id !== client.id && <p className="muted">Billed to {billedTo.name}.</p>}
      {!line && keepsBooks && (
        <p className="muted">
          This is all that is left to pay on its invoice, with any other visits on it.
        </p>
      )}
      <Bill priced={priced} fromCredit={fromCredit} />
      {visit.hasCredit && (
        <Field
          name="useCredit"
          valuePropName="checked"
          extra={isBlind && 'If the credit falls short, check out again for the rest.'}
        >
          <Checkbox>Use their credit{credit !== null && ` of ${format.money(credit)}`}</Checkbox>
        </Field>
      )}
      {due > 0 && <TendersField due={due} />}
      {isLive(visit.status) && visit.status !== 'COMPLETED' && (
        <Field name="completes" valuePropName="checked">
          <Checkbox>Mark the visit as completed</Checkbox>
        </Field>
      )}
      {line && !hasExtras && (
        <Button onClick={() => setExtras(true)}>Add products or a discount</Button>
      )}
      {line && hasExtras && (
        <>
          <Form.Item name="basket" rules={[ruleFrom(basketProblem)]} validateTrigger={[]}>
            <Basket />
          </Form.Item>
          <DiscountFields values={values} codeOnly={!keepsBooks} />
        </>
      )}
      <OtherSettlements visit={{ ...visit, pack: null }} />
    </FormDialog>
  );
}
