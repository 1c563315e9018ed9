import type { LEAGUE_CLUB_ENDPOINTS } from '../../../../shared/protocol/api/league-clubs.ts';
import type { ClubActions } from '../../../competitions/leagues/club-actions.ts';
import type { ClubPages } from '../../../competitions/leagues/club-pages.ts';
import type { Limits } from '../../../platform/limits.ts';
import { DONE, type Routes } from '../route.ts';

export interface LeagueClubRouteDeps {
  clubActions: ClubActions;
  clubPages: ClubPages;
  limits: Limits;
}

export function leagueClubRoutes(deps: LeagueClubRouteDeps): Routes<typeof LEAGUE_CLUB_ENDPOINTS> {
  const { clubActions: actions, clubPages: pages, limits } = deps;
  return {
    'GET /api/leagues/:id/clubs/:club': ({ id, params, manager }) => pages.club(id, params.club, manager?.id),

    'GET /api/leagues/:id/players': async ({ id, manager }) => ({ players: await pages.players(id, manager?.id) }),

    'GET /api/leagues/:id/players/:player': ({ id, params, manager }) => pages.player(id, params.player, manager?.id),

    'PATCH /api/leagues/:id/players/:player': async ({ id, params, manager, body }) => {
      await limits.spend('edits', manager.id);
      await actions.rename(id, manager.id, params.player, body.name);
      return pages.ownClub(id, manager.id);
    },

    'GET /api/leagues/:id/club': ({ id, manager }) => pages.ownClub(id, manager.id),

    'PUT /api/leagues/:id/club/identity': async ({ id, manager, body }) => {
      await limits.spend('edits', manager.id);
      await actions.restyle(id, manager.id, body);
      return pages.ownClub(id, manager.id);
    },

    'POST /api/leagues/:id/club/deals': async ({ id, manager, body }) => {
      await limits.spend('deals', manager.id);
      await actions.deal(id, manager.id, body);
      return pages.ownClub(id, manager.id);
    },

    'GET /api/leagues/:id/market': ({ id, manager }) => pages.market(id, manager?.id),

    'POST /api/leagues/:id/bids': async ({ id, manager, body }) => {
      await limits.spend('deals', manager.id);
      await actions.bid(id, manager.id, body);
      return pages.market(id, manager.id);
    },

    'DELETE /api/leagues/:id/bids/:player': async ({ id, params, manager, query }) => {
      await limits.spend('deals', manager.id);
      await actions.withdrawBid(id, manager.id, params.player, query);
      return pages.market(id, manager.id);
    },

    'POST /api/leagues/:id/market/deals': async ({ id, manager, body }) => {
      await limits.spend('deals', manager.id);
      await actions.marketDeal(id, manager.id, body);
      return pages.market(id, manager.id);
    },

    'PUT /api/leagues/:id/shortlist/:player': async ({ id, params, manager }) => {
      await limits.spend('deals', manager.id);
      await actions.setShortlisted(id, manager.id, params.player, true);
      return DONE;
    },

    'DELETE /api/leagues/:id/shortlist/:player': async ({ id, params, manager }) => {
      await limits.spend('deals', manager.id);
      await actions.setShortlisted(id, manager.id, params.player, false);
      return DONE;
    },

    'GET /api/leagues/:id/inbox': ({ id, manager }) => pages.inbox(id, manager.id),

    'POST /api/leagues/:id/inbox/dismiss': async ({ id, manager, body }) => {
      await limits.spend('deals', manager.id);
      await actions.dismissNotices(id, manager.id, body.revision);
      return DONE;
    },
  };
}
