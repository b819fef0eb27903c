import type { ReactNode } from 'react';
import { useUrlState } from '../../../lib/use-url-state.ts';
import { PractitionerFilter } from '../../appointments/filters.tsx';
import { idOrNone } from '../../appointments/use-appointment-query.ts';
import { isDate } from '../../ui/DateInput.tsx';
import { DateRangeFilter } from '../../ui/DateRangeFilter.tsx';
import { useMe } from '../../ui/me.ts';
import { PayerPicker } from './PayerPicker.tsx';

const NO_FILTERS = {
  from: '',
  to: '',
  client: '',
  payer: '',
  practitioner: '',
  state: '',
  method: '',
  kind: '',
};
const PICKER = { flex: '1 1 150px', minWidth: 0, maxWidth: 190 };

export interface Filters {
  values: typeof NO_FILTERS;
  set: (changes: Partial<typeof NO_FILTERS>) => void;
  /** Undefined while nothing is filtered. */
  clear?: () => void;
  /** What the lists have in common. What a hand-edited address has wrong is left out. */
  query: {
    from?: string;
    to?: string;
    clientId?: string;
    payerId?: string;
    practitionerId?: string;
  };
}

/** The filters of a list of the books, which live in the address. */
export function useFilters(): Filters {
  const [values, set] = useUrlState(NO_FILTERS);
  const { from, to, client, payer, practitioner } = values;
  return {
    values,
    set,
    clear: Object.values(values).some(Boolean) ? () => set(NO_FILTERS) : undefined,
    query: {
      from: isDate(from) ? from : undefined,
      to: isDate(to) && to >= from ? to : undefined,
      clientId: idOrNone(client),
      payerId: idOrNone(payer),
      practitionerId: idOrNone(practitioner),
    },
  };
}

/** Dates, client, payer and practitioner. */
export function CommonFilters({ values, set, query }: Filters): ReactNode {
  const { ownTakingsOnly } = useMe();
  return (
    <>
      <DateRangeFilter from={values.from} to={values.to} onChange={set} />
      <PayerPicker
        aria-label="Client"
        placeholder="Any client"
        kind="CLIENT"
        style={PICKER}
        value={query.clientId}
        onChange={(id) => set({ client: id ?? '' })}
      />
      <PayerPicker
        aria-label="Payer"
        placeholder="Any payer"
        style={PICKER}
        value={query.payerId}
        onChange={(id) => set({ payer: id ?? '' })}
      />
      {!ownTakingsOnly && (
        <PractitionerFilter
          value={values.practitioner}
          onChange={(practitioner) => set({ practitioner })}
        />
      )}
    </>
  );
}

/** A filter's value as the list that the server takes, if it is one of the known ones. */
export function listOf<Value extends string>(
  known: readonly Value[],
  value: string,
): Value[] | undefined {
  const found = known.filter((each) => each === value);
  return found.length > 0 ? found : undefined;
}
