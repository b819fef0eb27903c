import { Button, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { AUDIT_ACTIONS } from '../../../shared/audit-actions.ts';
import { Id } from '../../../shared/contract/fields.ts';
import { listTeam } from '../../../shared/contract/team.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { fullName } from '../../../shared/names.ts';
import { useApi } from '../../lib/use-api.ts';
import { DateInput, isDate } from '../ui/DateInput.tsx';
import styles from './audit.module.css';
import { NO_FILTERS, useAuditFilters } from './use-audit-filters.ts';

const ACTIONS = Object.entries(AUDIT_ACTIONS)
  .map(([value, label]) => ({ value, label }))
  .sort((a, b) => a.label.localeCompare(b.label));
const CHOICE = {
  allowClear: true,
  showSearch: { optionFilterProp: 'label' },
  popupMatchSelectWidth: 320,
};

export function FilterBar(): ReactNode {
  const [filters, change] = useAuditFilters();
  const team = useApi(listTeam, { pageSize: LIMITS.pageSize }).data?.items ?? [];
  // One entry a person, and that the chosen membership if it is one of theirs.
  const people = new Map(
    [...team, ...team.filter(({ id }) => id === filters.actorId)].map((member) => [
      member.email,
      member,
    ]),
  );
  const from = useDraft(filters.from, isDate, (from) => change({ from }));
  const to = useDraft(filters.to, isDate, (to) => change({ to }));
  const subject = useDraft(
    filters.subjectId,
    (id) => Id.safeParse(id).success,
    (subjectId) => change({ subjectId }),
  );

  return (
    <div className={styles.filters}>
      <Select
        {...CHOICE}
        aria-label="Person"
        placeholder="Anyone"
        options={[...people.values()].map((member) => ({
          value: member.id,
          label: fullName(member),
        }))}
        value={filters.actorId}
        onChange={(actorId?: string) => change({ actorId })}
      />
      <Select
        {...CHOICE}
        aria-label="Action"
        placeholder="Any action"
        options={ACTIONS}
        value={filters.action}
        onChange={(action?: string) => change({ action })}
      />
      <div onBlur={from.settle}>
        <DateInput aria-label="From" prefix="From" {...from.input} />
      </div>
      <div onBlur={to.settle}>
        <DateInput aria-label="To" prefix="To" {...to.input} />
      </div>
      <Input
        aria-label="Subject id"
        placeholder="Subject id"
        allowClear
        {...subject.input}
        onBlur={subject.settle}
        onChange={({ target }) => subject.input.onChange(target.value.trim())}
      />
      {Object.keys(filters).length > 0 && (
        <Button onClick={() => change(NO_FILTERS)}>Clear filters</Button>
      )}
    </div>
  );
}

/** Keeps half-typed text out of the address, where a name must never land. */
function useDraft(
  applied: string | undefined,
  isWhole: (typed: string) => boolean,
  apply: (value: string) => void,
) {
  const [draft, setDraft] = useState<string>();
  function onChange(typed: string | null): void {
    const isReady = !typed || isWhole(typed);
    setDraft(isReady ? undefined : typed);
    if (isReady) apply(typed ?? '');
  }
  return {
    input: {
      value: draft ?? applied ?? '',
      status: draft ? ('warning' as const) : undefined,
      onChange,
    },
    settle: () => setDraft(undefined),
  };
}
