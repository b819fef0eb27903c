import { Button, Flex, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { readBillingSettings } from '../../../../shared/contract/billing.ts';
import { updatePayer, type Payer } from '../../../../shared/contract/payers.ts';
import { listServices, type Service } from '../../../../shared/contract/services.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { counted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Field, FormHeading } from '../../ui/Field.tsx';
import { FormDrawer } from '../../ui/FormDrawer.tsx';
import { useFormat } from '../../ui/me.ts';
import { MoneyInput } from '../../ui/MoneyInput.tsx';
import { Row, Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { NumberInput, type Typed } from '../parts/inputs.tsx';
import { ruleFrom } from '../parts/rule.ts';
import { Amount } from '../parts/Sums.tsx';

type Prices = { serviceId: string; price: Typed<number> }[];

const problemWithPrices = (prices: Prices): string | undefined =>
  prices
    .map(({ price }) => (typeof price === 'string' ? `“${price}” is not an amount` : undefined))
    .find(Boolean);

export function PayerTerms({ payer }: { payer: Payer }): ReactNode {
  const format = useFormat();
  const services = useApi(listServices, { pageSize: LIMITS.pageSize }).data?.items ?? [];
  const usualDays = useApi(readBillingSettings, {}).data?.termDays;
  const [isEditing, setEditing] = useState(false);
  const days = payer.termDays ?? usualDays;
  const terms =
    days === 0 ? 'Invoices are due at once' : `Invoices are due in ${counted(days ?? 0, 'day')}`;

  return (
    <Section
      title="Terms and prices"
      description={days !== undefined && `${terms}.`}
      actions={<Button onClick={() => setEditing(true)}>Change</Button>}
    >
      <Rows empty="Pays the clinic’s usual prices.">
        {services.flatMap(({ id, name, price }) =>
          payer.prices
            .filter(({ serviceId }) => serviceId === id)
            .map((own) => (
              <Row key={id} name={name} detail={`Usually ${format.money(price)}`}>
                <Amount of={own.price} />
              </Row>
            )),
        )}
      </Rows>
      {isEditing && (
        <FormDrawer
          title="Terms and prices"
          endpoint={updatePayer}
          record={payer}
          onDone={() => toast.success('Terms saved')}
          onClose={() => setEditing(false)}
        >
          <Field
            name="termDays"
            label="Days to pay"
            extra={`If empty, the clinic’s ${counted(usualDays ?? 0, 'day')}.`}
          >
            <NumberInput />
          </Field>
          <FormHeading>Own prices</FormHeading>
          <Form.Item
            name="prices"
            rules={[ruleFrom(problemWithPrices)]}
            validateTrigger={[]}
            extra="Leave a price empty to charge the usual one."
          >
            <PricesInput services={services} />
          </Form.Item>
        </FormDrawer>
      )}
    </Section>
  );
}

function PricesInput(props: {
  services: Service[];
  value?: Prices;
  onChange?: (prices: Prices) => void;
}): ReactNode {
  const { services, value: prices = [], onChange } = props;
  const format = useFormat();
  function set(id: string, price: Typed<number>): void {
    const others = prices.filter(({ serviceId }) => serviceId !== id);
    onChange?.(price === null ? others : [...others, { serviceId: id, price }]);
  }
  return services.map(({ id, name, price }) => (
    <Flex key={id} component="label" gap={12} align="center" style={{ marginBottom: 8 }}>
      <span style={{ flex: 1 }}>{name}</span>
      <MoneyInput
        style={{ width: 140 }}
        placeholder={format.money(price)}
        value={prices.find(({ serviceId }) => serviceId === id)?.price}
        onChange={(typed) => set(id, typed)}
      />
    </Flex>
  ));
}
