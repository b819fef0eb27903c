import { Alert, Flex } from 'antd';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { Named } from '../../../shared/contract/billing.ts';
import {
  readVoucher,
  VOUCHER_EVENT_NAMES,
  VOUCHER_KIND_NAMES,
  type Voucher,
} from '../../../shared/contract/vouchers.ts';
import { dotted } from '../../../shared/words.ts';
import { useApi } from '../../lib/use-api.ts';
import billingStyles from '../billing/billing.module.css';
import { FactList } from '../billing/parts/FactList.tsx';
import { History } from '../billing/parts/History.tsx';
import { StateTag } from '../billing/parts/state-tags.tsx';
import { invoicePath } from '../billing/paths.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { useFormat } from '../ui/me.ts';
import { Page } from '../ui/Page.tsx';
import { Section } from '../ui/Section.tsx';
import { VoucherActions } from './VoucherActions.tsx';
import styles from './vouchers.module.css';
import { leftOf, nameOf, worthOf } from './words.ts';

export default function VoucherPage(): ReactNode {
  const { voucherId = '' } = useParams();
  const query = useApi(readVoucher, { id: voucherId });
  const loaded = query.data;
  return (
    <Page
      title="Voucher"
      heading={loaded && nameOf(loaded)}
      back={{ to: '/vouchers', label: 'Vouchers' }}
      actions={loaded && <VoucherActions voucher={loaded} />}
    >
      <Loaded query={query}>
        {(voucher) => (
          <div className={billingStyles.columns}>
            <div>
              {voucher.state === 'ON_HOLD' && (
                <Alert
                  type="warning"
                  role="note"
                  showIcon
                  title="It cannot be used until its sale is paid."
                  style={{ marginBottom: 16 }}
                />
              )}
              <Card voucher={voucher} />
              <About voucher={voucher} />
            </div>
            <VoucherHistory voucher={voucher} />
          </div>
        )}
      </Loaded>
    </Page>
  );
}

function Card({ voucher }: { voucher: Voucher }): ReactNode {
  const { kind, state, code, message } = voucher;
  const format = useFormat();
  const [worth, left] = [worthOf(voucher, format), leftOf(voucher, format)];
  return (
    <div className={styles.card}>
      <Flex justify="space-between" gap={8}>
        {dotted(VOUCHER_KIND_NAMES[kind], kind === 'DISCOUNT' ? left : worth)}
        <span>
          <StateTag state={state} />
        </span>
      </Flex>
      <div className={styles.left}>{kind === 'DISCOUNT' ? worth : left}</div>
      <code>{code}</code>
      {message && <p className={styles.message}>{message}</p>}
    </div>
  );
}

const linkTo = ({ id, name }: Named): ReactNode => (
  <div key={id}>
    <Link to={`/clients/${id}`}>{name}</Link>
  </div>
);

function About({ voucher }: { voucher: Voucher }): ReactNode {
  const { kind, buyer, holders, recipientName, services, issuedOn, expiresOn, invoiceId } = voucher;
  const format = useFormat();
  return (
    <Section title="Details">
      <FactList
        facts={{
          'Bought by': buyer && linkTo(buyer),
          Recipient: recipientName,
          [kind === 'PACK' ? 'Pays for' : 'Held by']: holders.length > 0 && holders.map(linkTo),
          Services: services.map(({ name }) => name).join(', '),
          Issued: format.date(issuedOn),
          'Last day': expiresOn ? format.date(expiresOn) : 'It never expires',
          Sale: invoiceId && <Link to={invoicePath(invoiceId)}>Open the invoice</Link>,
        }}
      />
    </Section>
  );
}

function VoucherHistory({ voucher: { kind, history } }: { voucher: Voucher }): ReactNode {
  const format = useFormat();
  const happenings = history.map(({ event, date, amount, client, invoiceId, by, note }) => {
    const words = dotted(
      VOUCHER_EVENT_NAMES[event],
      kind === 'GIFT' && amount !== 0 && format.money(Math.abs(amount)),
    );
    const expiry = (): string => (note ? `Until ${format.date(note)}` : 'Never expires');
    return {
      date,
      what: invoiceId ? <Link to={invoicePath(invoiceId)}>{words}</Link> : words,
      detail: dotted(client?.name, event === 'EXTENDED' ? expiry() : note, by && `by ${by}`),
    };
  });
  return <History happenings={happenings} />;
}
