import { QueryClient } from '@tanstack/react-query';
import { session } from './session.ts';

/** A client opens the portal now and then, so it asks again each time it comes into view. */
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});

session.subscribe(() => queryClient.clear());
