import { Flex, Switch, type TableColumnsType } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import {
  listOffers,
  OFFER_LIMITS,
  OFFER_STATUSES,
  readOfferSettings,
  setOfferSettings,
  type Offer,
  type OfferStatus,
} from '../../../shared/contract/offers.ts';
import { useAction } from '../../lib/use-action.ts';
import { useApi } from '../../lib/use-api.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { AppointmentCard } from '../calendar/card/AppointmentCard.tsx';
import { useClinicTime } from '../calendar/diary/use-clinic-time.ts';
import { DataList } from '../ui/DataList.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { FilterSelect } from '../ui/FilterSelect.tsx';
import { RowButton } from '../ui/RowButton.tsx';
import { StatusTag, type Tone } from '../ui/StatusTag.tsx';
import { useList } from '../ui/use-list.ts';
import { AppointmentsPage } from './AppointmentsPage.tsx';

const OUTCOMES: Record<OfferStatus, { label: string; tone: Tone }> = {
  OPEN: { label: 'Open', tone: 'info' },
  ACCEPTED: { label: 'Accepted', tone: 'success' },
  DECLINED: { label: 'Declined', tone: 'warning' },
  TAKEN: { label: 'Time taken', tone: 'neutral' },
  WITHDRAWN: { label: 'Not needed', tone: 'neutral' },
  LAPSED: { label: 'No answer', tone: 'neutral' },
};

export default function Offers(): ReactNode {
  const [{ outcome }, setFilters] = useUrlState({ outcome: '' });
  const status = OFFER_STATUSES.find((each) => each === outcome);
  const list = useList(listOffers, { status });
  const [shownId, show] = useState<string>();
  const columns = useColumns(show);

  const filter = (
    <FilterSelect
      label="Outcome"
      any="Any outcome"
      options={OFFER_STATUSES.map((value) => ({ value, label: OUTCOMES[value].label }))}
      value={status ?? ''}
      onChange={(chosen) => setFilters({ outcome: chosen })}
    />
  );
  const empty = status ? (
    <EmptyState title="Nothing here">No offer has this outcome.</EmptyState>
  ) : (
    <EmptyState title="No offers yet">
      {OFFER_LIMITS.waitMinutes} minutes after an appointment is cancelled or moved, those on the
      wait list who fit are offered its time. The first to accept is booked.
    </EmptyState>
  );
  return (
    <AppointmentsPage screen="offers" actions={<OffersSwitch />}>
      <DataList list={list} columns={columns} filters={filter} empty={empty} />
      {shownId && <AppointmentCard id={shownId} onClose={() => show(undefined)} />}
    </AppointmentsPage>
  );
}

function OffersSwitch(): ReactNode {
  const { data } = useApi(readOfferSettings, {});
  const save = useAction(setOfferSettings);
  return (
    <Flex component="label" gap={8} align="center">
      <Switch
        checked={data?.makesOffers}
        loading={!data || save.isPending}
        onChange={(makesOffers) => save.mutate({ makesOffers })}
      />
      Offer freed times automatically
    </Flex>
  );
}

function useColumns(onShow: (appointmentId: string) => void): TableColumnsType<Offer> {
  const time = useClinicTime();
  return [
    {
      title: 'Client',
      render: (_, { clientId, clientName }) => (
        <Link to={`/clients/${clientId}`}>{clientName}</Link>
      ),
    },
    {
      title: 'Time offered',
      render: (_, { start, serviceName, practitionerName, appointmentId }) => (
        <>
          {appointmentId ? (
            <RowButton onClick={() => onShow(appointmentId)}>{time.moment(start)}</RowButton>
          ) : (
            time.moment(start)
          )}
          <div className="muted">
            {serviceName} with {practitionerName}
          </div>
        </>
      ),
    },
    { title: 'Sent', responsive: ['md'], render: (_, { madeAt }) => time.moment(madeAt) },
    {
      title: 'Outcome',
      render: (_, { status }) => (
        <StatusTag tone={OUTCOMES[status].tone}>{OUTCOMES[status].label}</StatusTag>
      ),
    },
  ];
}
