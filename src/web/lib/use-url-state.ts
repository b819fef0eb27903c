import { useSearchParams } from 'react-router';

/**
 * Filters, tab, date and page, kept in the address so that Back, reload and links work. Never
 * search text or a name. A value equal to its default is left out; any change returns to page 1.
 */
export function useUrlState<Name extends string>(
  defaults: Record<Name, string>,
): [
  Record<Name, string>,
  (changes: Partial<Record<Name, string>>, options?: { replace: boolean }) => void,
] {
  const [query, setQuery] = useSearchParams();
  const values = Object.fromEntries(
    Object.entries<string>(defaults).map(([name, fallback]) => [name, query.get(name) ?? fallback]),
  ) as Record<Name, string>;

  function change(changes: Partial<Record<Name, string>>, options?: { replace: boolean }): void {
    const next = new URLSearchParams(location.search);
    next.delete('page');
    for (const [name, value] of Object.entries<string | undefined>(changes)) {
      if (value === undefined || value === defaults[name as Name]) next.delete(name);
      else next.set(name, value);
    }
    if (next.toString() !== location.search.slice(1)) setQuery(next, options);
  }
  return [values, change];
}

/** A list's page, kept in the address under `name`, which is its own where a screen has several. */
export function useUrlPage(name: string): [page: number, setPage: (page: number) => void] {
  const [address, setAddress] = useUrlState({ [name]: '1' });
  const page = Math.max(1, parseInt(address[name]!) || 1);
  return [page, (next) => setAddress({ [name]: String(next) })];
}
