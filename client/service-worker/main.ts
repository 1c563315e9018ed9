import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import type { Build } from './build.ts';
import { openNotification, showNotification } from './notifications.ts';
import { isPage, Pages } from './pages.ts';

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: Build;

// Only the build's own files are ever cached. They are the same for everyone, and say nothing of the server's games.
const cacheName = `dugout-${BUILD.id}`;
const pages = new Pages(cacheName, BUILD.entry);

async function install(): Promise<void> {
  await (await caches.open(cacheName)).addAll(BUILD.files);
  await pages.keepBlankPage();
  // An open tab of the last build needs nothing of its worker: it reloads when it finds a script gone.
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name !== cacheName) await caches.delete(name);
  await self.clients.claim();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('push', (event) => event.waitUntil(showNotification(event)));
self.addEventListener('notificationclick', (event) => event.waitUntil(openNotification(event)));

registerRoute(isPage, ({ request, event }) => pages.answer(request, event));
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && (url.pathname.startsWith('/assets/') || BUILD.files.includes(url.pathname)),
  new CacheFirst({ cacheName, matchOptions: { ignoreVary: true } }),
);
