import { createStore } from './store.ts';

/** The device has no network, or the server does not answer. `shell/server-watch.ts` keeps it up to date. */
export const offline = createStore(!navigator.onLine);
