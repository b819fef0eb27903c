import { Flex, Segmented } from 'antd';
import { useState, type ReactNode } from 'react';
import {
  ATTENTION_VIEWS,
  listAttention,
  REASON_KINDS,
} from '../../../../shared/contract/attention.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { optionsOf } from '../../ui/options-of.ts';
import { Rows } from '../../ui/Rows.tsx';
import { Section } from '../../ui/Section.tsx';
import { KEPT_CURRENT } from '../kept-current.ts';
import { ShowMore } from '../ShortList.tsx';
import { AttentionDialog, type Dialog } from './AttentionDialog.tsx';
import { ClientRow } from './ClientRow.tsx';
import { KindFilter } from './KindFilter.tsx';
import { Rules } from './Rules.tsx';

const SHORT_LIST = 7;
const VIEWS = optionsOf({ mine: 'My clients', all: 'Everyone’s', snoozed: 'Snoozed' });

export function NeedsAttention(): ReactNode {
  const [address, setAddress] = useUrlState({ show: 'mine', reason: '' });
  const show = ATTENTION_VIEWS.find((view) => view === address.show) ?? 'mine';
  const kind = REASON_KINDS.find((each) => each === address.reason);
  const [pageSize, setPageSize] = useState<number>(SHORT_LIST);
  const [dialog, open] = useState<Dialog>();
  const options = { ...KEPT_CURRENT, keepPrevious: true };
  const query = useApi(listAttention, { show, kind, pageSize }, options);
  const choice = (
    <Flex gap={4} align="center">
      <Segmented<string>
        aria-label="Whose clients"
        size="small"
        options={VIEWS}
        value={show}
        onChange={(view) => setAddress({ show: view, reason: '' })}
      />
      <Rules />
    </Flex>
  );

  return (
    <Section title="Needs attention" actions={choice}>
      <Loaded query={query}>
        {({ items, total, kinds }) => (
          <>
            <KindFilter kinds={kinds} chosen={kind} onChange={(reason) => setAddress({ reason })} />
            <Rows>
              {items.map((row) => (
                <ClientRow key={row.clientId} row={row} open={open} />
              ))}
            </Rows>
            {total === 0 && !kind && <Nobody isSnoozed={show === 'snoozed'} />}
            {total === 0 && kind && <EmptyState title="Nobody is listed for this reason" />}
            {total > pageSize &&
              (pageSize === SHORT_LIST ? (
                <ShowMore onClick={() => setPageSize(LIMITS.pageSize)}>
                  Show {Math.min(total, LIMITS.pageSize) - SHORT_LIST} more
                </ShowMore>
              ) : (
                <p className="muted">
                  These are the {pageSize} most urgent of {total}. Choose a reason to see others.
                </p>
              ))}
          </>
        )}
      </Loaded>
      {dialog && <AttentionDialog {...dialog} onClose={() => open(undefined)} />}
    </Section>
  );
}

function Nobody({ isSnoozed }: { isSnoozed: boolean }): ReactNode {
  return isSnoozed ? (
    <EmptyState title="Nobody is snoozed">
      A client whom you snooze waits here until the day comes, or there is a new reason.
    </EmptyState>
  ) : (
    <EmptyState title="Nobody needs attention">
      Rising pain, stopped exercises, a missing next appointment and unsigned notes show up here.
    </EmptyState>
  );
}
