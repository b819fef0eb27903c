import { Checkbox, Segmented } from 'antd';
import type { ReactNode } from 'react';
import { PractitionerFilter } from '../../appointments/filters.tsx';
import { FilterSelect } from '../../ui/FilterSelect.tsx';
import { useTagOptions } from '../TagSelect.tsx';
import { optionsOf } from '../../ui/options-of.ts';

export const NO_FILTERS = { show: 'current', practitioner: '', tag: '', booked: '' };
type Filters = typeof NO_FILTERS;

export function ClientFilters({
  filters,
  onChange,
}: {
  filters: Filters;
  onChange: (changes: Partial<Filters>) => void;
}): ReactNode {
  const tags = useTagOptions();
  return (
    <>
      <PractitionerFilter
        value={filters.practitioner}
        onChange={(practitioner) => onChange({ practitioner })}
      />
      {(tags.length > 0 || filters.tag) && (
        <FilterSelect
          label="Tag"
          any="Any tag"
          options={tags}
          value={filters.tag}
          onChange={(tag) => onChange({ tag })}
        />
      )}
      <Checkbox
        checked={filters.booked === 'no'}
        onChange={({ target }) => onChange({ booked: target.checked ? 'no' : '' })}
      >
        No future appointment
      </Checkbox>
      <Segmented
        aria-label="Show"
        options={optionsOf({ current: 'Current', archived: 'Archived' })}
        value={filters.show}
        onChange={(show) => onChange({ show })}
      />
    </>
  );
}
