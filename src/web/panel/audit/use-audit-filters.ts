import { AuditFilters } from '../../../shared/contract/audit.ts';
import { useUrlState } from '../../lib/use-url-state.ts';

export type TypedFilters = Record<keyof AuditFilters, string>;

export const NO_FILTERS: TypedFilters = {
  actorId: '',
  action: '',
  subjectId: '',
  from: '',
  to: '',
};

/** The filters in the address. One that is not valid is ignored. */
export function useAuditFilters(): [AuditFilters, (changes: Partial<TypedFilters>) => void] {
  const [typed, change] = useUrlState(NO_FILTERS);
  const valid = Object.entries(typed).filter(
    ([name, value]) => AuditFilters.safeParse({ [name]: value }).success,
  );
  return [Object.fromEntries(valid), change];
}
