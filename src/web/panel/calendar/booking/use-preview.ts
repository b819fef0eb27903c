import type { Endpoint, Output, Request } from '../../../../shared/contract/endpoint.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';

export interface Preview<Occurrence> {
  occurrences: Occurrence[];
  /** Why there is no preview: what saving would be refused with. */
  problem: string | undefined;
  /** It describes the fields as they are now, not as they were a moment ago. */
  isCurrent: boolean;
}

/** What saving would do, asked again as the fields change. A null request is not complete yet. */
export function usePreview<E extends Endpoint>(
  target: E,
  request: Request<E> | null,
): Preview<Output<E> extends { occurrences: (infer Occurrence)[] } ? Occurrence : never> {
  const typed = JSON.stringify(request);
  const settled = useDebounced(typed);
  const query = useApi(target, JSON.parse(settled) as Request<E> | null, {
    keepPrevious: true,
    quiet: true,
  });
  const answer = request ? (query.data as { occurrences: never[] } | undefined) : undefined;
  return {
    occurrences: answer?.occurrences ?? [],
    problem: request ? query.error?.message : undefined,
    isCurrent: typed === settled && !query.isFetching,
  };
}
