import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { readClientAccount } from '../../../shared/contract/payers.ts';
import { useApi } from '../../lib/use-api.ts';
import { useCan, useFormat } from '../ui/me.ts';
import { StatusTag } from '../ui/StatusTag.tsx';

/** What the client owes or has in credit. It shows nothing when they are square, or to staff. */
export function ClientBalance({ client: { id } }: { client: { id: string } }): ReactNode {
  const format = useFormat();
  const account = useApi(readClientAccount, useCan('billing.read') ? { id } : null).data;
  if (!account?.balance) return null;
  const { balance, overdue } = account;
  const amount = format.money(Math.abs(balance));
  return (
    <Link to={`/clients/${id}?tab=billing`}>
      {balance < 0 ? (
        <StatusTag tone="success">{amount} in credit</StatusTag>
      ) : (
        <StatusTag tone={overdue > 0 ? 'danger' : 'warning'}>
          Owes {amount}
          {overdue > 0 && (overdue < balance ? ', part overdue' : ', overdue')}
        </StatusTag>
      )}
    </Link>
  );
}
