import { Select } from 'antd';
import type { ReactNode } from 'react';
import { DateFilter } from '../ui/DateRangeFilter.tsx';
import { useToday } from '../ui/use-today.ts';
import { namedRanges } from './ranges.ts';
import { useRange } from './use-range.ts';

/** A range by its name or its dates. The other end gives way, so that it is never backwards. */
export function RangePicker(): ReactNode {
  const { range, setRange } = useRange();
  const { from, to } = range;
  const named = namedRanges(useToday());
  const names = Object.keys(named);
  return (
    <>
      <Select
        aria-label="Range"
        virtual={false}
        style={{ flex: '1 1 150px', minWidth: 0, maxWidth: 190 }}
        listHeight={340}
        options={names.map((name) => ({ value: name }))}
        value={
          names.find((name) => named[name]!.from === from && named[name]!.to === to) ??
          'Chosen dates'
        }
        onChange={(name) => setRange(named[name]!)}
      />
      <DateFilter
        label="From"
        value={from}
        onChange={(date) => date && setRange({ from: date, to: to < date ? date : to })}
      />
      <DateFilter
        label="To"
        value={to}
        onChange={(date) => date && setRange({ from: date < from ? date : from, to: date })}
      />
    </>
  );
}
