import { refuse } from '../../../../shared/languages/refusal.ts';
import { entryOf, memberIdsOf } from '../../../../shared/league/organising/league.ts';
import type { LeagueTuning } from '../../../../shared/league/tuning.ts';
import type { LEAGUE_ENDPOINTS } from '../../../../shared/protocol/api/leagues.ts';
import type { LeagueView } from '../../../../shared/protocol/league-view.ts';
import type { Manager } from '../../../../shared/protocol/managers.ts';
import { appearancesInSeason } from '../../../competitions/appearances.ts';
import type { Boards } from '../../../competitions/leagues/board.ts';
import { calendarFeedOf } from '../../../competitions/leagues/calendar-feed.ts';
import { cardsOf } from '../../../competitions/leagues/cards.ts';
import { readHistory, readManagerPage, readPastSeason } from '../../../competitions/leagues/history.ts';
import type { LeagueActions } from '../../../competitions/leagues/league-actions.ts';
import { readNewsPage } from '../../../competitions/leagues/news.ts';
import { comingTeamOf, plansOfClub } from '../../../competitions/leagues/plans.ts';
import { readLeague, readPool } from '../../../competitions/leagues/read-league.ts';
import { viewOf } from '../../../competitions/leagues/view.ts';
import { leagueInviteLink, leagueLink } from '../../../competitions/links.ts';
import { scoutMatches } from '../../../matches/scout.ts';
import type { Clock } from '../../../platform/clock.ts';
import { LANGUAGES } from '../../../platform/languages.ts';
import type { Limits, Rate } from '../../../platform/limits.ts';
import type { Settings } from '../../../platform/settings.ts';
import { inSnapshot } from '../../../platform/store/snapshot.ts';
import type { Store } from '../../../platform/store/tables.ts';
import type { Rooms } from '../../rooms/rooms.ts';
import { calendarLink } from '../calendar-link.ts';
import { DONE, type Routes } from '../route.ts';

export interface LeagueRouteDeps {
  db: Store;
  clock: Clock;
  secret: string;
  settings: Pick<Settings, 'passcode'>;
  leagueActions: LeagueActions;
  leagueTuning: LeagueTuning;
  boards: Boards;
  rooms: Rooms;
  limits: Limits;
}

export function leagueRoutes(deps: LeagueRouteDeps): Routes<typeof LEAGUE_ENDPOINTS> {
  const { db, clock, leagueActions: actions, leagueTuning, boards, rooms, limits } = deps;

  const readView = (id: string): Promise<LeagueView> =>
    inSnapshot(db, async (snapshot) => viewOf(snapshot, leagueTuning, await readLeague(snapshot, id)));

  /** Whatever can add to the news has the lower rate, `leagueChanges`. */
  async function limited<T>(rate: Rate, manager: Manager, action: () => Promise<T>): Promise<T> {
    await limits.spend(rate, manager.id);
    return action();
  }

  const done = (rate: Rate, manager: Manager, action: () => Promise<void>): Promise<typeof DONE> =>
    limited(rate, manager, action).then(() => DONE);

  return {
    'POST /api/leagues': async ({ manager, address, body, origin }) => {
      const { id, invite } = await limited('commands', manager, () => actions.create({ manager, address }, body));
      return { id, invite, inviteUrl: leagueInviteLink(origin, id, invite) };
    },

    'GET /api/me/leagues': async ({ manager }) => ({ leagues: await cardsOf(db, manager.id) }),

    'GET /api/leagues/:id': async ({ id, manager }) => {
      await actions.visit(await readLeague(db, id), manager?.id);
      return readView(id);
    },

    'GET /api/leagues/:id/me': async ({ id, manager, origin, language }) => {
      const { league } = await readLeague(db, id);
      const club = entryOf(league, manager?.id)?.id;
      const isMember = manager !== null && memberIdsOf(league).includes(manager.id);
      return {
        club: club ?? null,
        organises: isMember && league.organiserId === manager.id,
        inviteUrl: isMember ? leagueInviteLink(origin, id, league.invite) : null,
        calendarUrl: calendarLink(deps, origin, id, { club, lang: language }),
        plans: club ? (await plansOfClub(db, id, club)).map(({ round }) => round) : [],
      };
    },

    'GET /api/leagues/:id/clubs/:club/scout': async ({ id, params }) => ({
      recent: await scoutMatches(db, await appearancesInSeason(db, id, params.club)),
    }),

    'POST /api/leagues/:id/join': async ({ id, manager, body }) => ({
      club: await limited('leagueChanges', manager, () => actions.join(id, manager.id, body)),
    }),

    'POST /api/leagues/:id/leave': ({ id, manager }) =>
      done('leagueChanges', manager, () => actions.leave(id, manager.id)),

    'POST /api/leagues/:id/start': ({ id, manager }) => done('commands', manager, () => actions.start(id, manager.id)),

    'POST /api/leagues/:id/ready': ({ id, manager, body }) =>
      done('commands', manager, () => actions.ready(id, manager.id, body)),

    'POST /api/leagues/:id/time': ({ id, manager, body }) =>
      done('leagueChanges', manager, () => actions.proposeTime(id, manager.id, body)),

    'GET /api/leagues/:id/team': ({ id, manager, query }) =>
      inSnapshot(db, (snapshot) => comingTeamOf(snapshot, leagueTuning, id, manager.id, query.round ?? null)),

    'PUT /api/leagues/:id/plan': ({ id, manager, body }) =>
      done('commands', manager, () => actions.leavePlan(id, manager.id, body)),

    'POST /api/leagues/:id/commands': ({ id, manager, body }) =>
      done('leagueChanges', manager, () => actions.command(id, manager.id, body)),

    'POST /api/leagues/:id/clubs/:club/link': async ({ id, manager, params, origin }) => {
      const { club, invite, expiresAt } = await limited('leagueChanges', manager, () =>
        actions.clubLink(id, manager.id, params.club),
      );
      return { invite, inviteUrl: `${leagueInviteLink(origin, id, invite)}&club=${club}`, expiresAt };
    },

    'GET /api/leagues/:id/pool': async ({ id }) => {
      if ((await readLeague(db, id)).league.status !== 'draft') throw refuse('no-draft');
      return { players: await readPool(db, id) };
    },

    'POST /api/leagues/:id/picks': ({ id, manager, body }) =>
      done('commands', manager, () => actions.pick(id, manager.id, body.player, body.turn)),

    'POST /api/leagues/:id/seat': async ({ id, manager, tokenHash, address, origin, language }) =>
      rooms.reserveInLeague(await readLeague(db, id), { manager, tokenHash, address, origin, language }),

    'GET /api/leagues/:id/news': ({ id, query }) => readNewsPage(db, id, query.before),

    'GET /api/leagues/:id/board': ({ id, query }) => boards.read(id, query.before),

    'POST /api/leagues/:id/board': async ({ id, manager, address, body }) => {
      await limits.spendChatLine(manager.id, address);
      await boards.post(id, { managerId: manager.id, side: null, text: body.text, messageId: body.id });
      return DONE;
    },

    'DELETE /api/leagues/:id/board/:line': ({ id, manager, params }) =>
      done('commands', manager, () => boards.remove(id, manager.id, Number.parseInt(params.line, 10) || 0)),

    'GET /api/leagues/:id/history': ({ id }) => inSnapshot(db, (snapshot) => readHistory(snapshot, id)),

    'GET /api/leagues/:id/seasons/:season': ({ id, params }) => readPastSeason(db, id, Number(params.season)),

    'GET /api/leagues/:id/managers/:manager': ({ id, params }) => readManagerPage(db, id, params.manager),

    'GET /api/leagues/:id/calendar.ics': async ({ id, origin, query, language, response }) => {
      // A calendar sends no header of the viewer's.
      const wanted = LANGUAGES.find((each) => each === query.lang) ?? language;
      const reader = { language: wanted, club: query.club, url: leagueLink(origin, id), now: clock.date() };
      const feed = calendarFeedOf(await readView(id), reader);
      response.type('text/calendar').send(feed);
    },
  };
}
