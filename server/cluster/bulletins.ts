import type { Manager } from '../../shared/protocol/managers.ts';

/** News for every process. It only saves time: what matters is in the store, so losing one loses nothing. */
export type Bulletin =
  | { type: 'rename'; manager: Manager }
  | { type: 'cup-changed'; id: string }
  /** A process has joined the cluster, or has left it and its matches. */
  | { type: 'roster' };

export class Bulletins {
  /** Set in a cluster. */
  publish: (bulletin: Bulletin) => void = () => {};

  constructor(readonly hear: (bulletin: Bulletin) => void) {}

  post(bulletin: Bulletin): void {
    this.hear(bulletin);
    this.publish(bulletin);
  }
}
