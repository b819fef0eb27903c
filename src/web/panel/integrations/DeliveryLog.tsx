import { Button, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import {
  DeliveryState,
  listDeliveries,
  retryDeliveries,
  type Delivery,
  type Webhook,
} from '../../../shared/contract/webhooks.ts';
import { codeInWords } from '../../../shared/names.ts';
import { counted, dotted } from '../../../shared/words.ts';
import { useAction } from '../../lib/use-action.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { FilterSelect } from '../ui/FilterSelect.tsx';
import { useFormat } from '../ui/me.ts';
import { StatusTag } from '../ui/StatusTag.tsx';
import { useList } from '../ui/use-list.ts';

const TONES = { WAITING: 'warning', DELIVERED: 'success', FAILED: 'danger' } as const;
const STATES = DeliveryState.options.map((value) => ({ value, label: codeInWords(value) }));

export function DeliveryLog({
  webhook: { id, active, waiting, failed },
}: {
  webhook: Webhook;
}): ReactNode {
  const format = useFormat();
  const [{ state }, setAddress] = useUrlState({ state: '' });
  const list = useList(listDeliveries, { id, state: DeliveryState.safeParse(state).data });
  const retry = useAction(retryDeliveries);

  const columns: TableColumnsType<Delivery> = [
    {
      title: 'Event',
      render: (_, { event, occurredAt }) => (
        <>
          {event}
          <div className="muted">{format.dateTime(occurredAt)}</div>
        </>
      ),
    },
    { title: 'Id of the record', dataIndex: 'subjectId', responsive: ['lg'] },
    {
      title: 'Delivery',
      render: (_, { state, tries, lastAnswer, nextTryAt }) => (
        <>
          <StatusTag tone={TONES[state]}>{codeInWords(state)}</StatusTag>
          <div className="muted" style={{ overflowWrap: 'anywhere' }}>
            {dotted(
              lastAnswer,
              tries > 1 && `${tries} tries`,
              nextTryAt && `next ${format.dateTime(nextTryAt)}`,
            )}
          </div>
        </>
      ),
    },
    {
      title: 'Action',
      align: 'end',
      hidden: !active,
      render: (_, delivery) => (
        <Button size="small" onClick={() => retry.mutate({ id, deliveryId: delivery.id })}>
          Send again
        </Button>
      ),
    },
  ];

  return (
    <DataList
      list={list}
      columns={columns}
      filters={
        <>
          <FilterSelect
            label="State"
            any="Any state"
            options={STATES}
            value={state}
            onChange={(value) => setAddress({ state: value })}
          />
          {active && waiting + failed > 0 && (
            <Button onClick={() => retry.mutate({ id })}>
              Try {counted(waiting + failed, 'event')} again now
            </Button>
          )}
        </>
      }
      empty={<EmptyState title="No deliveries">Events stay in this log for 30 days.</EmptyState>}
    />
  );
}
