import { t } from '../../shared/languages/en/notifications.ts';
import type { NotificationKind } from '../../shared/protocol/notification-kinds.ts';
import { DugoutError } from '../connection/errors.ts';
import { sendRepeatable } from '../hooks/lost-answer.ts';
import { createPersistentStore, createStore } from '../hooks/store.ts';
import { dugout, profile } from '../shell/guest.ts';
import { isInstalled, isIphone } from './installing.ts';
import { startServiceWorker } from './service-worker.ts';

interface PushChoice {
  managerId: string;
  /** The subscription's, on the server. */
  id: string;
  muted: NotificationKind[];
}

export type Obstacle = 'insecure' | 'not-installed' | 'unsupported' | 'denied';

/** What was chosen in this browser. Null while notifications are off. */
export const pushChoice = createPersistentStore<PushChoice | null>('dugout.push', null);
export const pushObstacle = createStore(findObstacle());

function findObstacle(): Obstacle | null {
  if (!isSecureContext) return 'insecure';
  if (!('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator)) {
    return isIphone() && !isInstalled() ? 'not-installed' : 'unsupported';
  }
  return Notification.permission === 'denied' ? 'denied' : null;
}

// The permission is changed in the browser's or the device's own settings.
for (const type of ['focus', 'visibilitychange']) addEventListener(type, () => pushObstacle.set(findObstacle()));

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}

async function subscribeBrowser(applicationServerKey: Uint8Array<ArrayBuffer>): Promise<PushSubscription> {
  const { pushManager } = await startServiceWorker();
  const present = await pushManager.getSubscription();
  const itsKey = present?.options.applicationServerKey;
  if (itsKey && String(new Uint8Array(itsKey)) === String(applicationServerKey)) return present;
  // A subscription holds for one key, and a server that started again with no data has another.
  await present?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function unsubscribeBrowser(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}

async function save(muted: NotificationKind[]): Promise<void> {
  const managerId = (profile.get() ?? (await dugout.me())).id;
  const { publicKey } = await dugout.call('GET /api/me/push');
  const subscription = await subscribeBrowser(bytesOf(publicKey)).catch((cause) => {
    throw new DugoutError('no-push-service', t('noService'), 0, cause);
  });
  const { endpoint, keys } = subscription.toJSON() as { endpoint: string; keys: { p256dh: string; auth: string } };
  const body = { endpoint, keys, muted, timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone };
  const { id } = await sendRepeatable(() => dugout.call('PUT /api/me/push', { body }));
  pushChoice.set({ managerId, id, muted });
}

let lastChange: Promise<unknown> = Promise.resolve();

/** Changes take turns, so that a slow one cannot undo a later one. */
function inTurn(change: () => Promise<void>): Promise<void> {
  const done = lastChange.then(change);
  lastChange = done.catch(() => {});
  return done;
}

/** Call it straight from a tap: Safari and Firefox ask for permission only then. False if that was not given. */
export async function turnPushOn(): Promise<boolean> {
  const isAllowed = (await Notification.requestPermission()) === 'granted';
  pushObstacle.set(findObstacle());
  if (isAllowed) await inTurn(() => save(pushChoice.get()?.muted ?? []));
  return isAllowed;
}

export function switchKind(kind: NotificationKind, on: boolean): Promise<void> {
  return inTurn(async () => {
    const others = pushChoice.get()?.muted.filter((each) => each !== kind);
    if (others) await save(on ? others : [...others, kind]);
  });
}

export function turnPushOff(): Promise<void> {
  return inTurn(async () => {
    const id = pushChoice.get()?.id;
    if (id) await sendRepeatable(() => dugout.call('DELETE /api/me/push/:id', { id }));
    pushChoice.set(null);
    await unsubscribeBrowser().catch(() => {});
  });
}

/** Tells the server of a new language, time zone, token or endpoint. A choice is not handed on to another manager. */
export function renewPush(): Promise<void> {
  return inTurn(async () => {
    const [choice, me] = [pushChoice.get(), profile.get()];
    if (!choice || !me) return;
    const isOwn = choice.managerId === me.id;
    if (isOwn && !pushObstacle.get() && Notification.permission === 'granted') return save(choice.muted);
    if (isOwn) await dugout.call('DELETE /api/me/push/:id', { id: choice.id });
    pushChoice.set(null);
    await unsubscribeBrowser();
  });
}
