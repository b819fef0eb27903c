import type { ReactNode } from 'react';
import { PAYMENT_STATUS_NAMES, STATUS_NAMES } from '../../../shared/appointment-status.ts';
import { listServices } from '../../../shared/contract/services.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { useApi } from '../../lib/use-api.ts';
import { usePractitionerNames } from '../services/use-practitioner-names.ts';
import { DateRangeFilter } from '../ui/DateRangeFilter.tsx';
import { FilterSelect } from '../ui/FilterSelect.tsx';
import { optionsOf } from '../ui/options-of.ts';
import type { QueryState } from './use-appointment-query.ts';

interface Filter {
  value: string;
  onChange: (value: string) => void;
}

const [STATUSES, PAYMENTS] = [optionsOf(STATUS_NAMES), optionsOf(PAYMENT_STATUS_NAMES)];

export function AppointmentFilters({ filters, setFilters }: QueryState): ReactNode {
  return (
    <>
      <DateRangeFilter from={filters.from} to={filters.to} onChange={setFilters} />
      <PractitionerFilter
        value={filters.practitioner}
        onChange={(practitioner) => setFilters({ practitioner })}
      />
      <ServiceFilter value={filters.service} onChange={(service) => setFilters({ service })} />
      <FilterSelect
        label="Status"
        any="Any status"
        options={STATUSES}
        value={filters.status}
        onChange={(status) => setFilters({ status })}
      />
      <FilterSelect
        label="Payment"
        any="Any payment"
        options={PAYMENTS}
        value={filters.payment}
        onChange={(payment) => setFilters({ payment })}
      />
    </>
  );
}

export function PractitionerFilter(filter: Filter): ReactNode {
  const { options } = usePractitionerNames();
  return <FilterSelect label="Practitioner" any="Any practitioner" options={options} {...filter} />;
}

export function ServiceFilter(filter: Filter): ReactNode {
  const current = useApi(listServices, { pageSize: LIMITS.pageSize }).data?.items ?? [];
  const archived =
    useApi(listServices, { pageSize: LIMITS.pageSize, archived: true }).data?.items ?? [];
  const options = [...current, ...archived].map(({ id, name, archived }) => ({
    value: id,
    label: archived ? `${name} (archived)` : name,
  }));
  return <FilterSelect label="Service" any="Any service" options={options} {...filter} />;
}
