import { listPractitioners } from '../../../shared/contract/team.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { fullName } from '../../../shared/names.ts';
import { useApi } from '../../lib/use-api.ts';

interface PractitionerNames {
  options: { value: string; label: string; active: boolean }[];
  /** The active ones among these, on one line. */
  listOf: (ids: string[]) => string;
}

export function usePractitionerNames(): PractitionerNames {
  const { data } = useApi(listPractitioners, { pageSize: LIMITS.pageSize, includeInactive: true });
  const options = (data?.items ?? []).map((each) => ({
    value: each.id,
    label: fullName(each),
    active: each.active,
  }));
  return {
    options,
    listOf(ids) {
      const names = options
        .filter(({ value, active }) => active && ids.includes(value))
        .map(({ label }) => label);
      return names.join(', ') || (data ? 'Nobody' : '');
    },
  };
}
