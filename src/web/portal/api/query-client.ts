import { onlineManager, QueryClient } from '@tanstack/react-query';
import type { Name } from './endpoints.ts';
import { session } from './session.ts';

/** Their answers to an empty request are copied to the device, for when there is no network. */
const COPIED: Name[] = ['GET portal/me', 'GET portal/programmes', 'GET portal/logs'];
const copyOf = (name: Name): string => `portal-copy:${name}`;

interface Copy {
  owner: string;
  data: unknown;
}

/** A client opens the portal now and then, so it asks again each time it comes into view. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});

// It assumes a network at the start, and would not notice the first one to arrive.
onlineManager.setOnline(navigator.onLine);

/** A copy lasts only as long as the sign-in that fetched it. */
function startFromCopies(): void {
  queryClient.clear();
  for (const name of COPIED) {
    queryClient.setQueryDefaults([name], { gcTime: Infinity });
    const copy = JSON.parse(localStorage.getItem(copyOf(name)) ?? 'null') as Copy | null;
    if (copy?.owner === session.get()) queryClient.setQueryData([name, {}], copy.data);
    else localStorage.removeItem(copyOf(name));
  }
}
startFromCopies();
session.subscribe(startFromCopies);

queryClient.getQueryCache().subscribe((event) => {
  if (event.type !== 'updated' || event.action.type !== 'success') return;
  const name = COPIED.find((each) => event.query.queryHash === JSON.stringify([each, {}]));
  const owner = session.get();
  if (!name || !owner) return;
  try {
    const copy: Copy = { owner, data: event.query.state.data };
    localStorage.setItem(copyOf(name), JSON.stringify(copy));
  } catch {
    // The device is full. No copy is better than one that is out of date.
    localStorage.removeItem(copyOf(name));
  }
});
