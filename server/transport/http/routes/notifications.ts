import type { NOTIFICATION_ENDPOINTS } from '../../../../shared/protocol/api/notifications.ts';
import type { Attention } from '../../../notifications/attention.ts';
import { isSubscribed, removeSubscription, type Subscriptions } from '../../../notifications/subscriptions.ts';
import type { Vapid } from '../../../notifications/vapid.ts';
import type { Store } from '../../../platform/store/tables.ts';
import { DONE, type Routes } from '../route.ts';

export interface NotificationRouteDeps {
  db: Store;
  vapid: Vapid;
  subscriptions: Subscriptions;
  attention: Attention;
}

export function notificationRoutes(deps: NotificationRouteDeps): Routes<typeof NOTIFICATION_ENDPOINTS> {
  return {
    'GET /api/me/push': async () => ({ publicKey: await deps.vapid.publicKey() }),

    'PUT /api/me/push': async ({ manager, tokenHash, language, origin, body: { endpoint, ...chosen } }) => ({
      id: await deps.subscriptions.save(manager.id, tokenHash as string, endpoint, { ...chosen, language, origin }),
    }),

    'DELETE /api/me/push/:id': async ({ manager, id }) => {
      await removeSubscription(deps.db, manager.id, id);
      return DONE;
    },

    'POST /api/me/attention': async ({ manager, body }) => {
      const subscribed = await isSubscribed(deps.db, manager.id);
      if (subscribed) deps.attention.report({ managerId: manager.id, ...body });
      return { subscribed };
    },
  };
}
