import { createStore } from '../hooks/store.ts';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Chrome's and Edge's offer to install, which can be taken up once. Other browsers have only their own menus. */
export const installOffer = createStore<InstallOffer | null>(null);

/** The browser makes its offer soon after the page loads, whether or not anything is there to show it. */
export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installOffer.set(event as InstallOffer);
  });
  addEventListener('appinstalled', () => installOffer.set(null));
}

export async function install(): Promise<void> {
  const offer = installOffer.get();
  installOffer.set(null);
  await offer?.prompt();
}

export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && !!navigator.standalone);
}

/** Or an iPad, which calls itself a Mac. */
export function isIphone(): boolean {
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}
