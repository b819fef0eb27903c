import { Flex, Grid, type TableProps } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Temporal } from 'temporal-polyfill';
import {
  updateRequest,
  type ProgrammeRequest,
} from '../../../../shared/contract/programme-requests.ts';
import { dateInZone } from '../../../../shared/time.ts';
import { counted, dotted } from '../../../../shared/words.ts';
import { useAction } from '../../../lib/use-action.ts';
import { useFormat, useMe } from '../../ui/me.ts';
import { StatusTag } from '../../ui/StatusTag.tsx';
import { useToday } from '../../ui/use-today.ts';
import { clientPath } from '../paths.ts';
import { AssigneeSelect } from './AssigneeSelect.tsx';
import { RequestActions } from './RequestActions.tsx';
import { RequestTag, RequestWords } from './RequestWords.tsx';

/** From here on, the wait stands out. */
const LONG_WAIT_DAYS = 3;

type Cell = (request: ProgrammeRequest) => ReactNode;

/** On a narrow screen, the other cells go beneath the client's words. */
export function useRequestColumns(areOpen: boolean): TableProps<ProgrammeRequest>['columns'] {
  const format = useFormat();
  const isWide = Grid.useBreakpoint().lg;
  const cells: [title: string, width: number, Cell][] = [
    areOpen
      ? ['Waiting', 100, (request) => <Wait since={request.createdAt} />]
      : ['Closed', 120, ({ closedAt }) => closedAt && format.date(closedAt)],
    ['Status', 110, (request) => <RequestTag request={request} />],
    [
      'Assigned to',
      190,
      (request) => (areOpen ? <Assign request={request} /> : request.assigneeName),
    ],
    ['Actions', 200, (request) => <RequestActions request={request} />],
  ];

  const main: Cell = (request) => (
    <>
      <Link to={clientPath(request.clientId)} style={{ fontWeight: 550 }}>
        {request.clientName}
      </Link>{' '}
      <span className="muted">{request.categoryName && dotted(' ', request.categoryName)}</span>
      <RequestWords request={request} />
      {!isWide && (
        <Flex gap={8} align="center" wrap style={{ marginTop: 8 }}>
          {cells.map(([title, , cell]) => (
            <div key={title}>{cell(request)}</div>
          ))}
        </Flex>
      )}
    </>
  );
  return [
    { title: 'Request', render: main },
    ...(isWide ? cells.map(([title, width, render]) => ({ title, width, render })) : []),
  ];
}

function Wait({ since }: { since: string }): ReactNode {
  const asked = dateInZone(since, useMe().clinic.timeZone);
  const { days } = Temporal.PlainDate.from(useToday()).since(asked);
  const words = days > 0 ? counted(days, 'day') : 'Today';
  return (
    <time dateTime={since} title={useFormat().dateTime(since)}>
      {days >= LONG_WAIT_DAYS ? <StatusTag tone="danger">{words}</StatusTag> : words}
    </time>
  );
}

function Assign({
  request: { id, version, ...request },
}: {
  request: ProgrammeRequest;
}): ReactNode {
  const update = useAction(updateRequest);
  return (
    <AssigneeSelect
      aria-label={`Assign the request of ${request.clientName}`}
      style={{ width: 170 }}
      value={request.assigneeId}
      onChange={(assigneeId) => update.mutate({ id, version, assigneeId })}
    />
  );
}
