import {
  JUDGED_BY,
  STEPS,
  type ReportFilter,
  type ReportOutline,
  type ReportQuery,
} from '../../../shared/contract/reports.ts';
import { useUrlState } from '../../lib/use-url-state.ts';
import { idOrNone } from '../appointments/use-appointment-query.ts';
import { useRange } from './use-range.ts';

const UNSET = { by: '', step: '', practitioner: '', service: '', measure: '', show: '' };

export interface QuestionState {
  /** `show` is the figure that is charted. */
  address: typeof UNSET;
  setAddress: (changes: Partial<typeof UNSET>) => void;
  query: ReportQuery;
}

/** What is asked of a report, which lives in the address. What that has wrong is left out. */
export function useQuestion({ name, filters, groupings }: ReportOutline): QuestionState {
  const [address, setAddress] = useUrlState(UNSET);
  const { range } = useRange();
  const ifItHas = <Value>(filter: ReportFilter, value: Value): Value | undefined =>
    filters.includes(filter) ? value : undefined;
  return {
    address,
    setAddress,
    query: {
      name,
      ...range,
      by: groupings.find((each) => each.name === address.by)?.name,
      step: STEPS.find((each) => each === address.step),
      practitionerId: ifItHas('practitionerId', idOrNone(address.practitioner)),
      serviceId: ifItHas('serviceId', idOrNone(address.service)),
      measure: ifItHas(
        'measure',
        JUDGED_BY.find((each) => each === address.measure),
      ),
    },
  };
}
