import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { portalWorker } from './scripts/portal-worker.mjs';

/** Each takes in all that its module imports, so that a first visit fetches few files. */
const PANEL_CHUNKS = [
  { name: 'start', test: /(panel[\\/]main|auth[\\/]Login)\.tsx$/ },
  { name: 'shell', test: /panel[\\/]shell[\\/]Guard\.tsx$/ },
  { name: 'forms', test: /panel[\\/]ui[\\/](FormDialog|FormDrawer|ClientPicker|DateField)\.tsx$/ },
];

// The panel and the portal are built apart, so that neither can end up in the other's chunks.
export default defineConfig({
  root: 'src/web',
  plugins: [react(), portalWorker()],
  builder: {},
  build: {
    outDir: '../../dist/web',
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 900,
    reportCompressedSize: false,
  },
  environments: {
    client: {
      build: {
        emptyOutDir: true,
        license: { fileName: 'licences.txt' },
        rolldownOptions: {
          input: { panel: 'src/web/index.html' },
          output: { codeSplitting: { groups: PANEL_CHUNKS } },
        },
      },
    },
    portal: {
      consumer: 'client',
      build: {
        emptyOutDir: false,
        license: { fileName: 'portal/licences.txt' },
        rolldownOptions: { input: { portal: 'src/web/portal/index.html' } },
      },
    },
  },
});
