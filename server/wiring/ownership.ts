import { LocalProcess } from '../ownership/local-process.ts';
import { PeerCalls } from '../ownership/peer-calls.ts';
import { PeerClient } from '../ownership/peer-client.ts';
import type { SharedSetDeps } from '../ownership/shared-set.ts';
import { randomCode } from '../platform/crypto.ts';
import type { Store } from '../platform/store/tables.ts';
import type { PlatformLayer } from './platform.ts';

export interface OwnershipLayer extends PlatformLayer {
  local: LocalProcess;
  peerClient: PeerClient;
  peerCalls: PeerCalls;
  sharing: SharedSetDeps;
}

export function addOwnership(below: PlatformLayer, leaseDb?: Store): OwnershipLayer {
  const { settings, db, scheduler, pubsub, clusterSecret, log, meter } = below;
  const id = settings.name ? `${settings.name}_${randomCode()}` : randomCode();
  const clustered = settings.cluster !== null;
  const local = new LocalProcess({ id, clustered, db, leaseDb, scheduler, pubsub, log, meter });
  const peerClient = new PeerClient(id, local.peers, clusterSecret, log);
  const sharing = { processId: id, pubsub, scheduler, onDeparture: local.peers.onDeparture };
  return { ...below, local, peerClient, peerCalls: new PeerCalls(peerClient), sharing };
}
