import { Dugout } from '../../../client/connection/index.ts';
import type { Originals } from './originals.ts';
import type { Size } from './sizes.ts';
import type { TimedServer } from './timed-server.ts';

/** In each language once, so that every picture is drawn, and none comes from a cache. */
export async function timePictures(server: TimedServer, originals: Originals, size: Size): Promise<void> {
  const { matchId, longCupId, leagueId } = originals;
  const { news } = await new Dugout(server.url).call('GET /api/leagues/:id/news', { id: leagueId, query: {} });
  const signing = news.find(({ event }) => event.type === 'football' && ['signed', 'sold'].includes(event.code));
  for (const lang of ['en', 'es', 'pt']) {
    const query = `?lang=${lang}`;
    for (const [kind, id] of Object.entries({ matches: matchId, cups: longCupId, leagues: leagueId })) {
      for (const part of ['picture.png', 'share']) await server.ask(`GET /api/${kind}/{id}/${part}`, { id, query });
    }
    const draw = (note: string, choice: string): Promise<unknown> =>
      server.ask('GET /api/leagues/{id}/picture.png', { id: leagueId, query: `${query}&${choice}`, note });
    await draw('a champion', `season=${size.league.seasons}`);
    if (signing) await draw('a signing', `signing=${signing.seq}`);
  }
}
