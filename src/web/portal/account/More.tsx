import type { ReactNode } from 'react';
import { useData } from '../api/hooks.ts';
import { SignOut } from '../offline/SignOut.tsx';
import { Card } from '../ui/Card.tsx';
import { useFormat, useVisitor } from '../ui/context.ts';
import { Screen } from '../ui/Screen.tsx';
import { ClinicCard } from './ClinicCard.tsx';
import { LinkRows } from './LinkRows.tsx';
import { useForWhom } from './use-for-whom.ts';

export default function More(): ReactNode {
  const { me, client } = useVisitor();
  const { money } = useFormat();
  const whose = useForWhom()(client.id);
  const leftToPay = useData('GET portal/invoices', { pageSize: 1 }).data?.leftToPay ?? 0;
  return (
    <Screen title="More">
      <Card>
        <LinkRows
          rows={[
            {
              to: '/more/invoices',
              label: 'Invoices',
              detail: leftToPay > 0 && `${money(leftToPay)} left to pay`,
            },
            { to: '/more/receipts', label: 'Receipts' },
            { to: '/more/vouchers', label: 'Vouchers and packs' },
            { to: '/more/details', label: 'Personal details', detail: whose },
            { to: '/more/consents', label: 'Consents', detail: whose },
          ]}
        />
      </Card>
      <ClinicCard />
      <p className="muted">Signed in as {me.email}</p>
      <SignOut />
    </Screen>
  );
}
