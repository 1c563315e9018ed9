import type { NotificationKind } from '../../shared/protocol/notification-kinds.ts';
import { useStore } from '../hooks/store.ts';
import { profile } from '../shell/guest.ts';
import { type Obstacle, pushChoice, pushObstacle } from './push.ts';

export interface PushState {
  obstacle: Obstacle | null;
  /** Null while this manager's notifications are off in this browser. */
  muted: NotificationKind[] | null;
}

export function usePush(): PushState {
  const [choice, me, obstacle] = [useStore(pushChoice), useStore(profile), useStore(pushObstacle)];
  return { obstacle, muted: !obstacle && choice && choice.managerId === me?.id ? choice.muted : null };
}
