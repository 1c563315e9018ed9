import { pageOf } from '../servers-under-test.ts';
import { SimulatedUsers } from '../simulated-users.ts';
import type { ClientModule } from './builds.ts';

/** People whose pages run on this client. */
export function usersOf(client: ClientModule, url: string): SimulatedUsers {
  return new SimulatedUsers((id, token) => pageOf(new client.Dugout(url, token).follow(id), token));
}
