import { Dugout } from '../../../client/connection/index.ts';
import { Leagues } from '../../../client/connection/leagues.ts';
import { guest } from '../../../server/testing/players.ts';
import { onTheClock } from '../../../shared/cup/draft.ts';
import { HOUR_MS } from '../../../shared/durations.ts';
import type { CreatedCup } from '../../../shared/protocol/cups.ts';
import type { MarketView, OwnClub } from '../../../shared/protocol/league-clubs.ts';
import type { NewsPage } from '../../../shared/protocol/league-news.ts';
import type { LeagueView } from '../../../shared/protocol/league-view.ts';
import type { BoardPage, ComingTeam } from '../../../shared/protocol/leagues.ts';
import type { Player } from '../../../shared/squad/player.ts';
import { ROUNDS_LEFT } from './age-leagues.ts';
import type { Originals } from './originals.ts';
import type { Size } from './sizes.ts';
import type { TimedServer } from './timed-server.ts';

export async function timeLeagueReading(server: TimedServer, originals: Originals, size: Size): Promise<void> {
  const { token, managerId: manager, leagueId: id } = originals;
  const own = await server.ask<OwnClub>('GET /api/leagues/{id}/club', { token, id });
  const params = { club: own.id, player: own.players[0].id, manager, season: String(size.league.seasons) };
  const parts = `/me /team /players /players/{player} /clubs/{club} /clubs/{club}/scout /market /inbox /board /history
    /seasons/{season} /managers/{manager} /calendar.ics`;
  for (const part of ['', ...parts.split(/\s+/)]) {
    await server.ask(`GET /api/leagues/{id}${part}`, { token, id, params });
  }
  const { next } = await server.ask<NewsPage>('GET /api/leagues/{id}/news', { id });
  const query = `?before=${Math.ceil((next ?? 1) / 2)}`;
  await server.ask('GET /api/leagues/{id}/news', { id, query, note: 'older' });
  await server.ask('POST /api/leagues/{id}/seat', { token, id });
  await server.ask('GET /api/me/leagues', { token });
  await server.ask('GET /api/me/home', { token });
  await server.ask('GET /api/challenges', { token });
  await server.ask('POST /api/me/home/seen', { token, body: { competition: id } });
}

/** Each change is taken back, or changes nothing, so that every pass finds the same league. */
export async function timeLeagueDeals(server: TimedServer, { token, leagueId: id }: Originals): Promise<void> {
  const veteran = new Dugout(server.url, token);
  const [own, market]: [OwnClub, MarketView] = await Promise.all([
    veteran.call('GET /api/leagues/:id/club', { id }),
    veteran.call('GET /api/leagues/:id/market', { id }),
  ]);
  const ask = <T>(route: string, body?: object, params?: Record<string, string>): Promise<T> =>
    server.ask<T>(route.replace(' ', ' /api/leagues/{id}/'), { token, id, body, params });
  const [{ id: player, price }] = market.players.filter(({ club }) => club !== own.id);
  await ask('POST bids', { player, fee: price });
  for (const route of ['DELETE bids', 'PUT shortlist', 'DELETE shortlist']) {
    await ask(`${route}/{player}`, undefined, { player });
  }
  const [kept] = own.players;
  for (const letGo of [true, false]) await ask('POST market/deals', { type: 'let-go', player: kept.id, letGo });
  await ask('PATCH players/{player}', { name: kept.name }, { player: kept.id });
  await ask('PUT club/identity', own.identity);
  await ask('POST inbox/dismiss', { revision: 0 });
  const { team }: ComingTeam = await new Leagues(veteran).team(id);
  await ask('PUT plan', { round: null, plan: team.plan });
  await ask('POST commands', { type: 'new-invite' });
  await ask('POST clubs/{club}/link', undefined, { club: own.id === 'c2' ? 'c3' : 'c2' });
  await ask('POST board', { text: 'Good luck, everyone.' });
  const { lines }: BoardPage = await veteran.call('GET /api/leagues/:id/board', { id, query: {} });
  await ask('DELETE board/{line}', undefined, { line: String(lines[0].id) });
}

/** A new league of the old one's size, and a draft among four people. */
export async function timeNewLeagues(server: TimedServer, { league: { clubs, divisions } }: Size): Promise<void> {
  const people = await Promise.all(Array.from({ length: 4 }, () => guest(server.url)));
  const [{ token }, latecomer] = people;
  const terms = { name: 'New League', schedule: { type: 'deadline', everyMs: 24 * HOUR_MS } } as const;
  const body = { ...terms, size: clubs, divisions };
  const { id, invite } = await server.ask<CreatedCup>('POST /api/leagues', { token, body });
  await server.ask('POST /api/leagues/{id}/start', { token, id });
  await server.ask('POST /api/leagues/{id}/join', { token: latecomer.token, id, body: { invite, club: 'c2' } });
  await server.ask('POST /api/leagues/{id}/ready', { token, id, body: { round: 0, ready: false } });
  await server.ask('POST /api/leagues/{id}/leave', { token: latecomer.token, id });
  const { players } = await new Dugout(server.url, token).call('GET /api/leagues/:id/club', { id });
  const release = { type: 'release', player: players.at(-1)?.id };
  await server.ask('POST /api/leagues/{id}/club/deals', { token, id, body: release });

  const host = new Leagues(people[0]);
  const drafted = await host.create({ ...terms, size: people.length, squads: 'draft', draft: { stars: 1 } });
  const tokens = new Map<string, string | null>();
  for (const person of people) {
    tokens.set(await new Leagues(person).join(drafted.id, { invite: drafted.invite }), person.token);
  }
  await host.start(drafted.id);
  const pool = await server.ask<{ players: Player[] }>('GET /api/leagues/{id}/pool', { id: drafted.id });
  for (const { id: player } of pool.players.slice(0, people.length)) {
    const { draft }: LeagueView = await host.view(drafted.id);
    const picker = tokens.get((draft && onTheClock(draft)) ?? '');
    await server.ask('POST /api/leagues/{id}/picks', { token: picker, id: drafted.id, body: { player } });
  }
  const time = { round: 0, at: Date.now() + HOUR_MS };
  await server.ask('POST /api/leagues/{id}/time', { token, id: drafted.id, body: time });
}

/** The old league's last rounds, each from its manager's word until the next round is open. */
export async function timeEndOfSeason(server: TimedServer, { token, leagueId: id }: Originals): Promise<void> {
  const leagues = new Leagues(new Dugout(server.url, token));
  const live = leagues.follow(id);
  for (let left = ROUNDS_LEFT; left > 0; left--) {
    const { season, round } = await leagues.view(id);
    await server.time(
      left > 1 ? "A league's round, played out" : 'Its last round, and the turn of the season',
      async () => {
        await leagues.ready(id, { season, round, playOut: true });
        await live.until(({ league }) => league.round !== round);
      },
    );
  }
  live.close();
}
