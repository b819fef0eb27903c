import { Select } from 'antd';
import type { ReactNode } from 'react';
import { readClientAccount } from '../../../../shared/contract/payers.ts';
import { type Billable, listUninvoiced } from '../../../../shared/contract/uninvoiced.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { dotted } from '../../../../shared/words.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useFormat } from '../../ui/me.ts';
import type { LineRow } from './rows.ts';

interface Props {
  clientId: string;
  payerId?: string | null;
  /** Those on the invoice already are not offered again. */
  rows: LineRow[];
  onPick: (visits: Billable[]) => void;
}

/** The client's visits and fees that are on no invoice. Another payer's can be seen, not picked. */
export function VisitSelect({ clientId, payerId, rows, onPick }: Props): ReactNode {
  const format = useFormat();
  const usualPayer = useApi(readClientAccount, { id: clientId }).data?.billedTo.id;
  const due = useApi(listUninvoiced, { clientId, pageSize: LIMITS.pageSize }).data?.items ?? [];
  const isThisPayers = ({ payer }: Billable): boolean => payer.id === (payerId ?? usualPayer);
  const waiting = due.filter(
    (visit) =>
      !rows.some(
        ({ appointmentId, share }) =>
          appointmentId === visit.appointmentId && share === visit.share,
      ),
  );
  const own = waiting.filter(isThisPayers);

  const each = waiting.map((visit) => ({
    value: `${visit.appointmentId} ${visit.share}`,
    label: dotted(
      format.date(visit.start),
      visit.description,
      format.money(visit.amount),
      !isThisPayers(visit) && `for ${visit.payer.name} to pay`,
    ),
    disabled: !isThisPayers(visit),
    visits: [visit],
  }));
  const all =
    own.length > 1
      ? [{ value: 'all', label: `All ${own.length}`, disabled: false, visits: own }]
      : [];
  return (
    <Select<string | null, (typeof each)[number]>
      aria-label="Add an appointment"
      placeholder={own.length > 0 ? `Add an appointment (${own.length})` : 'Add an appointment'}
      virtual={false}
      popupMatchSelectWidth={false}
      style={{ flex: '1 1 200px' }}
      value={null}
      options={[...all, ...each]}
      notFoundContent={<span className="muted">No completed visit is waiting</span>}
      onSelect={(_key, { visits }) => onPick(visits)}
    />
  );
}
