import { useState, type ReactNode } from 'react';
import { STATUS_NAMES } from '../../../shared/appointment-status.ts';
import { listServices } from '../../../shared/contract/services.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { useApi } from '../../lib/use-api.ts';
import { usePractitionerNames } from '../services/use-practitioner-names.ts';
import { DateInput, isDate } from '../ui/DateInput.tsx';
import { FilterSelect } from '../ui/FilterSelect.tsx';
import type { QueryState } from './use-appointment-query.ts';

interface Filter {
  value: string;
  onChange: (value: string) => void;
}

const STATUSES = Object.entries(STATUS_NAMES).map(([value, label]) => ({ value, label }));

export function AppointmentFilters({ filters, setFilters }: QueryState): ReactNode {
  const { from, to } = filters;
  return (
    <>
      {/* The other end gives way, so that the range is never backwards. */}
      <DateFilter
        label="From"
        value={from}
        onChange={(date) => setFilters({ from: date, to: to < date ? '' : to })}
      />
      <DateFilter
        label="To"
        value={to}
        onChange={(date) => setFilters({ to: date, from: date && date < from ? '' : from })}
      />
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

/** Typing counts once it is finished: on the way to 1/3/2027, "1/3/20" is a date too. */
function DateFilter({ label, value, onChange }: Filter & { label: string }): ReactNode {
  const [typed, setTyped] = useState<string | null>();
  function finish(date = typed): void {
    if (date === null || isDate(date)) onChange(date ?? '');
    setTyped(undefined);
  }
  const isTyping = (): boolean => document.activeElement?.matches('input[type=text]') ?? false;
  return (
    <span style={{ flex: '1 1 166px', maxWidth: 200 }} onBlur={() => finish()}>
      <DateInput
        aria-label={label}
        prefix={<span className="muted">{label}</span>}
        value={typed === undefined ? value || null : typed}
        onChange={(date) => (isTyping() ? setTyped(date) : finish(date))}
        onPressEnter={() => finish()}
      />
    </span>
  );
}
