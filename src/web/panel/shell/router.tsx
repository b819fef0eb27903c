import { createBrowserRouter, Navigate, type RouteObject } from 'react-router';
import { ErrorPage } from './ErrorPage.tsx';
import { LogOut } from './LogOut.tsx';
import { NotFound } from './NotFound.tsx';
import type { Screens } from '../ui/screens.ts';
import { FIRST_CHILDREN, PANEL_SCREENS, PUBLIC_SCREENS } from './screens.ts';

function routesOf(screens: Screens): RouteObject[] {
  return Object.entries(screens).map(([path, load]) => ({
    path,
    lazy: async () => ({ Component: (await load()).default }),
  }));
}

export const router = createBrowserRouter([
  {
    ErrorBoundary: ErrorPage,
    HydrateFallback: () => null,
    children: [
      ...routesOf(PUBLIC_SCREENS),
      { path: 'logout', Component: LogOut },
      {
        path: '/',
        lazy: async () => ({ Component: (await import('./Guard.tsx')).Guard }),
        children: [
          ...routesOf(PANEL_SCREENS),
          ...Object.entries(FIRST_CHILDREN).map(([path, child]) => ({
            path,
            element: <Navigate to={child} replace />,
          })),
          { path: '*', Component: NotFound },
        ],
      },
    ],
  },
]);
