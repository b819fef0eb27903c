import { QueryClientProvider } from '@tanstack/react-query';
import { ConfigProvider } from 'antd';
import { useMemo, type ReactNode } from 'react';
import { RouterProvider } from 'react-router/dom';
import { queryClient } from '../../lib/query-client.ts';
import { useStore } from '../../lib/store.ts';
import { antTheme, themeName } from '../ui/theme.ts';
import { MoreTabs } from './MoreTabs.tsx';
import { router } from './router.tsx';
import { Toasts } from './Toasts.tsx';

const TABS = { more: { icon: <MoreTabs /> } };

export function App(): ReactNode {
  const name = useStore(themeName);
  const theme = useMemo(() => antTheme(name), [name]);
  return (
    <ConfigProvider theme={theme} tabs={TABS}>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
        <Toasts />
      </QueryClientProvider>
    </ConfigProvider>
  );
}
