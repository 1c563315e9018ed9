import type { PushMessage } from '../../shared/protocol/notification-kinds.ts';

declare const self: ServiceWorkerGlobalScope;

/** Every message is shown, since Safari ends a subscription whose messages are not. The server leaves out the needless. */
export async function showNotification({ data }: PushEvent): Promise<void> {
  const { title, body, language, path, tag }: PushMessage = data?.json() ?? { title: 'Dugout', path: '/' };
  const pictures = { icon: '/icons/192.png', badge: '/icons/badge.png' };
  await self.registration.showNotification(title, { body, lang: language, tag, data: path, ...pictures });
}

/** A window that shows another page is left alone, since it may be in the middle of a match. */
export async function openNotification({ notification }: NotificationEvent): Promise<void> {
  notification.close();
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === notification.data);
  await (open ? open.focus() : self.clients.openWindow(notification.data));
}
