import { useUrlState } from '../../lib/use-url-state.ts';
import { isDate } from '../ui/DateInput.tsx';
import { useToday } from '../ui/use-today.ts';
import { namedRanges, USUAL_RANGE, type Range } from './ranges.ts';

export interface RangeState {
  range: Range;
  setRange: (range: Range) => void;
  /** Takes the range to another report's address. */
  search: string;
}

/** The range, which lives in the address. What that has wrong is put right. */
export function useRange(): RangeState {
  const usual = namedRanges(useToday())[USUAL_RANGE]!;
  const [address, setAddress] = useUrlState(usual);
  const from = isDate(address.from) ? address.from : usual.from;
  const to = isDate(address.to) ? address.to : usual.to;
  const range = { from, to: to < from ? from : to };
  const isUsual = range.from === usual.from && range.to === usual.to;
  return {
    range,
    setRange: setAddress,
    search: isUsual ? '' : `?from=${range.from}&to=${range.to}`,
  };
}
