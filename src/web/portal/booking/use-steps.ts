import { useLocation, useSearch } from 'wouter';

type Answers = Partial<Record<'service' | 'with' | 'from' | 'step', string>>;

interface Steps extends Answers {
  /** The address with these answers changed. An empty one is taken back. */
  to: (changes: Answers) => string;
  go: (changes: Answers, options?: { replace: boolean }) => void;
}

/** The choices so far are in the address, so that Back goes back one step. */
export function useSteps(): Steps {
  const [path, navigate] = useLocation();
  const chosen = Object.fromEntries(new URLSearchParams(useSearch()));
  function to(changes: Answers): string {
    const kept = Object.entries({ ...chosen, ...changes }).filter(([, value]) => value);
    return `${path}?${new URLSearchParams(kept).toString()}`;
  }
  return { ...chosen, to, go: (changes, options) => navigate(to(changes), options) };
}
