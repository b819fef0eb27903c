import {
  createBrowserRouter,
  Navigate,
  type NonIndexRouteObject,
  type RouteObject,
} from 'react-router';
import { loadPart } from '../../lib/release.ts';
import { ErrorPage } from './ErrorPage.tsx';
import { LogOut } from './LogOut.tsx';
import type { Screens } from '../ui/screens.ts';
import { FIRST_CHILDREN, PANEL_SCREENS, PUBLIC_SCREENS } from './screens.ts';

function routesOf(screens: Screens): RouteObject[] {
  return Object.entries(screens).map(([path, load]) => routeOf(path, load));
}

function routeOf(path: string, load: Screens[string]): NonIndexRouteObject {
  return { path, lazy: async () => ({ Component: (await loadPart(load)).default }) };
}

export const router = createBrowserRouter([
  {
    ErrorBoundary: ErrorPage,
    HydrateFallback: () => null,
    children: [
      ...routesOf(PUBLIC_SCREENS),
      { path: 'logout', Component: LogOut },
      {
        ...routeOf('/', () => import('./Guard.tsx')),
        children: [
          ...routesOf(PANEL_SCREENS),
          ...Object.entries(FIRST_CHILDREN).map(([path, child]) => ({
            path,
            element: <Navigate to={child} replace />,
          })),
          routeOf('*', () => import('./NotFound.tsx')),
        ],
      },
    ],
  },
]);
