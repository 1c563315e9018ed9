import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { pageChunks } from './scripts/page-chunks.ts';
import { pageMessages } from './scripts/page-messages.ts';
import { pagePreloads } from './scripts/page-preloads.ts';
import { serviceWorker } from './scripts/service-worker.ts';

export default defineConfig({
  root: fileURLToPath(new URL('client', import.meta.url)),
  plugins: [react(), pageMessages(), pageChunks(), pagePreloads(), serviceWorker()],
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    // The oldest browsers that docs/playing.md names. Vite's default rises with each major version.
    target: ['ios16.4', 'safari16.4', 'chrome111', 'firefox121'],
    // Small fonts stay files: inlined, every visitor would download alphabets that few pages use.
    assetsInlineLimit: 0,
  },
});
