import type { HOME_ENDPOINTS } from '../../../../shared/protocol/api/home.ts';
import { type HomeDeps, homeOf } from '../../../accounts/home/home.ts';
import { challengeOf } from '../../../accounts/home/open-matches.ts';
import { markSeen } from '../../../accounts/home/unseen.ts';
import type { Online } from '../../../identity/online.ts';
import { type Challenges, challengesTo } from '../../../matchmaking/challenges.ts';
import { DONE, type Routes } from '../route.ts';

export interface HomeRouteDeps extends HomeDeps {
  online: Online;
  challenges: Challenges;
}

export function homeRoutes(deps: HomeRouteDeps): Routes<typeof HOME_ENDPOINTS> {
  return {
    'GET /api/me/home': ({ manager, origin }) => {
      deps.online.see(manager.id);
      return homeOf(deps, manager.id, origin);
    },

    'POST /api/me/home/seen': async ({ manager, body, origin }) => ({
      matches: await markSeen(deps.db, manager.id, body, origin),
    }),

    'GET /api/challenges': async ({ manager, origin }) => ({
      challenges: (await challengesTo(deps.db, manager.id)).map((row) => challengeOf(row, origin)),
    }),

    'POST /api/challenges': ({ manager, address, body }) => deps.challenges.send({ manager, address }, body.opponent),

    'DELETE /api/challenges/:id': async ({ id, manager }) => {
      await deps.challenges.decline(await deps.matches.open(id), manager.id, deps.clock.date());
      return DONE;
    },
  };
}
