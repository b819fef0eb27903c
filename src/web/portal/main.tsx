import '../lib/base.css';
import './shell/portal.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { queryClient } from './api/query-client.ts';
import { reloadAfterRelease } from './offline/install.ts';
import { App } from './shell/App.tsx';
import { followTheme } from './shell/theme.ts';
import { askBeforeLeaving } from './ui/unsaved-changes.ts';

followTheme();
reloadAfterRelease();
createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <Router base="/portal" aroundNav={askBeforeLeaving}>
        <App />
      </Router>
    </QueryClientProvider>
  </StrictMode>,
);
