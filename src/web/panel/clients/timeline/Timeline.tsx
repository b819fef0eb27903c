import { Pagination } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Client } from '../../../../shared/contract/clients.ts';
import {
  readTimeline,
  TIMELINE_KINDS,
  TimelineKind,
} from '../../../../shared/contract/timeline.ts';
import { can } from '../../../../shared/permissions.ts';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { AppointmentCard } from '../../calendar/card/AppointmentCard.tsx';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { FilterSelect } from '../../ui/FilterSelect.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { standingOf, useMe } from '../../ui/me.ts';
import { Section } from '../../ui/Section.tsx';
import { useList } from '../../ui/use-list.ts';
import { Entries } from './Entries.tsx';

export function Timeline({ client }: { client: Client }): ReactNode {
  const standing = standingOf(useMe());
  const [address, setAddress] = useUrlState({ kind: '' });
  const kind = TimelineKind.safeParse(address.kind).data;
  const { query, page, pageSize, setPage } = useList(
    readTimeline,
    { clientId: client.id, kinds: kind && [kind] },
    30,
  );
  const [appointmentId, setAppointmentId] = useState<string>();
  const options = Object.entries(TIMELINE_KINDS).flatMap(([value, { name, needs }]) =>
    can(standing, needs) ? { value, label: name } : [],
  );

  return (
    <Section
      title="Timeline"
      actions={
        <FilterSelect
          label="Show"
          any="Everything"
          options={options}
          value={kind ?? ''}
          onChange={(chosen) => setAddress({ kind: chosen })}
        />
      }
    >
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <EmptyState
              title={
                kind
                  ? `No ${TIMELINE_KINDS[kind].name.toLowerCase()} so far`
                  : client.erasedAt
                    ? 'Nothing remains'
                    : 'Nothing has happened yet'
              }
            >
              {!kind &&
                !client.erasedAt &&
                'Visits, forms and all else will gather here. What is booked is under Appointments.'}
            </EmptyState>
          ) : (
            <>
              <Entries entries={items} onOpenAppointment={setAppointmentId} />
              <Pagination
                align="end"
                hideOnSinglePage
                showLessItems
                showSizeChanger={false}
                current={page}
                pageSize={pageSize}
                total={total}
                onChange={setPage}
              />
            </>
          )
        }
      </Loaded>
      {appointmentId && (
        <AppointmentCard id={appointmentId} onClose={() => setAppointmentId(undefined)} />
      )}
    </Section>
  );
}
