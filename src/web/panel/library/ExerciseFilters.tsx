import { StarFilled, StarOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import type { Request } from '../../../shared/contract/endpoint.ts';
import { listExercises } from '../../../shared/contract/exercises.ts';
import { FilterSelect } from '../ui/FilterSelect.tsx';
import { DIFFICULTY_OPTIONS, EQUIPMENT_OPTIONS, GOAL_OPTIONS, REGION_OPTIONS } from './words.ts';

/** As text, so that `useUrlState` can hold them. */
export const NO_FILTERS = { region: '', equipment: '', goal: '', difficulty: '', favourite: '' };
export type Filters = typeof NO_FILTERS;

/** For `listExercises`. A value that an edited address has spoilt filters nothing. */
export function filtersAsQuery(filters: Filters): Request<typeof listExercises> {
  const names = Object.keys(NO_FILTERS) as (keyof Filters)[];
  const valid = names.filter(
    (name) => listExercises.input.shape[name].safeParse(filters[name]).success,
  );
  return Object.fromEntries(valid.map((name) => [name, filters[name]]));
}

const EQUIPMENT_OR_NONE = [{ value: 'NONE', label: 'No equipment' }, ...EQUIPMENT_OPTIONS];
const SELECTS = [
  { name: 'region', label: 'Body region', any: 'Any region', options: REGION_OPTIONS },
  { name: 'equipment', label: 'Equipment', any: 'Any equipment', options: EQUIPMENT_OR_NONE },
  { name: 'goal', label: 'Goal', any: 'Any goal', options: GOAL_OPTIONS },
  { name: 'difficulty', label: 'Difficulty', any: 'Any difficulty', options: DIFFICULTY_OPTIONS },
] as const;

interface Props {
  value: Filters;
  onChange: (changes: Partial<Filters>) => void;
}

/** Goes in a row that wraps. */
export function ExerciseFilters({ value, onChange }: Props): ReactNode {
  const isOn = value.favourite === 'true';
  return (
    <>
      {SELECTS.map(({ name, ...select }) => (
        <FilterSelect
          key={name}
          {...select}
          value={value[name]}
          onChange={(chosen) => onChange({ [name]: chosen })}
        />
      ))}
      <Button
        aria-pressed={isOn}
        type={isOn ? 'primary' : 'default'}
        icon={isOn ? <StarFilled aria-hidden /> : <StarOutlined aria-hidden />}
        onClick={() => onChange({ favourite: isOn ? '' : 'true' })}
      >
        Favourites
      </Button>
    </>
  );
}
