import type { Occurrence } from '../../../../shared/contract/diary.ts';
import type { Endpoint, Output, Request } from '../../../../shared/contract/endpoint.ts';
import { useApi } from '../../../lib/use-api.ts';
import { useDebounced } from '../../../lib/use-debounced.ts';
import { useClashWords } from '../diary/use-clash-words.ts';

export interface Preview<Listed = Occurrence> {
  occurrences: Listed[];
  /** Why there is no preview: what saving would be refused with. */
  problem: string | undefined;
  /** It describes the fields as they are now, not as they were a moment ago. */
  isCurrent: boolean;
  /** Saving would be refused for a clash. */
  isBlocked: boolean;
}

type ListedBy<E extends Endpoint> = (Output<E> & {
  occurrences: Occurrence[];
})['occurrences'][number];

/** What saving would do, asked again as the fields change. A null request is not complete yet. */
export function usePreview<E extends Endpoint>(
  target: E,
  request: Request<E> | null,
): Preview<ListedBy<E>> {
  const clashWords = useClashWords();
  const typed = JSON.stringify(request);
  const settled = useDebounced(typed);
  const query = useApi(target, JSON.parse(settled) as Request<E> | null, {
    keepPrevious: true,
    quiet: true,
  });
  const answer = request ? (query.data as { occurrences: ListedBy<E>[] } | undefined) : undefined;
  const occurrences = (answer?.occurrences ?? []).map((occurrence) => ({
    ...occurrence,
    clashes: occurrence.clashes.map((clash) => ({ ...clash, message: clashWords(clash) })),
  }));
  const isCurrent = typed === settled && !query.isFetching;
  return {
    occurrences,
    problem: request ? query.error?.message : undefined,
    isCurrent,
    isBlocked: isCurrent && occurrences.some(({ clashes }) => clashes.length > 0),
  };
}
