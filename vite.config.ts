import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { portalWorker } from './scripts/portal-worker.mjs';

export default defineConfig({
  root: 'src/web',
  plugins: [react(), portalWorker()],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    rolldownOptions: {
      input: { panel: 'src/web/index.html', portal: 'src/web/portal/index.html' },
    },
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 900,
    reportCompressedSize: false,
  },
});
