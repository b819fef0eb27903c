import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { readPayer } from '../../../../shared/contract/payers.ts';
import { useApi } from '../../../lib/use-api.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Invoices, Waiting } from '../account/sections.tsx';
import styles from '../billing.module.css';
import { INVOICES } from '../paths.ts';
import { TakePaymentButton } from '../payments/TakePaymentButton.tsx';
import { BalanceFigures } from './BalanceFigures.tsx';
import { PayerTerms } from './PayerTerms.tsx';
import { StatementSection } from './StatementSection.tsx';
import { UseCreditButton } from './UseCreditButton.tsx';

export default function PayerPage(): ReactNode {
  const { payerId = '' } = useParams();
  const query = useApi(readPayer, { id: payerId });
  const loaded = query.data;
  return (
    <Page
      title="Payer"
      heading={loaded?.name}
      subtitle={
        loaded?.kind === 'CLIENT' ? (
          <Link to={`/clients/${payerId}?tab=billing`}>Open client</Link>
        ) : (
          loaded?.email
        )
      }
      back={{ to: `${INVOICES}/payers`, label: 'Payers' }}
      actions={
        loaded && (
          <>
            <UseCreditButton payerId={payerId} of={loaded} />
            <TakePaymentButton payer={loaded} />
          </>
        )
      }
    >
      <Loaded query={query}>
        {(payer) => (
          <>
            <BalanceFigures of={payer} />
            <div className={styles.halves}>
              <div>
                <Waiting of={{ payerId }} />
                <Invoices of={{ payerId }} unpaidOnly />
                <PayerTerms payer={payer} />
              </div>
              <StatementSection payer={payer} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
