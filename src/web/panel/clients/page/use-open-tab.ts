import { useSearchParams } from 'react-router';
import { confirmDiscard, hasUnsavedChanges } from '../../ui/unsaved-changes.ts';

/** Replaces the whole query, since the rest of it belongs to the tab that is being left. */
export function useOpenTab(): (query: { tab: string } & Record<string, string>) => void {
  const [, setQuery] = useSearchParams();
  return (query) => (hasUnsavedChanges() ? confirmDiscard(() => setQuery(query)) : setQuery(query));
}
