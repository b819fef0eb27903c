import { listClients, type Client } from '../../../shared/contract/clients.ts';
import { useApi } from '../../lib/use-api.ts';
import { useDebounced } from '../../lib/use-debounced.ts';

/**
 * The best matches for what has been typed. Undefined until they are in: with the matches for
 * earlier letters on show, a quick Enter would pick the wrong person.
 */
export function useClientSearch(typed: string): Client[] | undefined {
  const wanted = typed.trim().slice(0, 200);
  const search = useDebounced(wanted);
  const { data } = useApi(listClients, search ? { search, pageSize: 8 } : null);
  return search === wanted ? data?.items : undefined;
}
