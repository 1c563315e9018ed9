import { type ReactElement, type ReactNode, useCallback, useState } from 'react';
import { t } from '../../../shared/languages/en/market.ts';
import type { MarketDeal, MarketView, OwnClub } from '../../../shared/protocol/league-clubs.ts';
import { type ClubSource, ClubSourceContext } from '../../club/source.ts';
import { TimeWordsContext } from '../../club/time-words.ts';
import { sendRepeatable } from '../../hooks/lost-answer.ts';
import { dugout } from '../../shell/guest.ts';
import { IN_ROUNDS } from '../in-rounds.ts';
import { useLeague, useLeagueData } from '../scene.tsx';
import { WhenLoaded } from '../WhenLoaded.tsx';
import { MarketContext, type MarketScene, type MarketSheet, usualWageOf } from './market.ts';
import { OpenSheet } from './OpenSheet.tsx';
import { potentialOf } from './PlayerRow.tsx';
import './market.css';

type Answers = Pick<MarketScene, 'market' | 'club'>;

/** Its prospects are as the scouts see them, and so have their faces. */
async function readClub(id: string): Promise<OwnClub> {
  const club = await dugout.call('GET /api/leagues/:id/club', { id });
  return { ...club, prospects: club.prospects.map((prospect, at) => ({ ...prospect, player: club.scouted[at] })) };
}

/** Every deal but a renewal does no harm when it arrives twice. The copy of a renewal is refused as not due. */
async function sendDeal(id: string, season: number, body: MarketDeal): Promise<void> {
  try {
    await sendRepeatable(() => dugout.call('POST /api/leagues/:id/market/deals', { id, body }));
  } catch (error) {
    if (body.type !== 'renew') throw error;
    const club = await readClub(id).catch(() => null);
    const contract = club?.players.find((player) => player.id === body.player)?.contract;
    if (contract?.until !== season + body.seasons) throw error;
  }
}

function scoutsNoteOn(player: string, club: OwnClub | null, market: MarketView): string | undefined {
  const scouted = club?.scouted.find(({ id }) => id === player);
  return scouted && t('prospect', { potential: potentialOf(scouted), wage: usualWageOf(scouted, market) });
}

/** Loads the market and the viewer's club for all within it, and points the club screens at that club. */
export function WithMarket({ children }: { children: ReactNode }): ReactElement {
  const { league, mine } = useLeague();
  const { id, status } = league;
  const managed = status === 'closed' ? undefined : mine?.id;
  const [sheet, open] = useState<MarketSheet | null>(null);
  const loaded = useLeagueData(
    useCallback(async (): Promise<Answers> => {
      const [market, club] = await Promise.all([
        dugout.call('GET /api/leagues/:id/market', { id }),
        managed ? readClub(id) : null,
      ]);
      return { market, club };
    }, [id, managed]),
  );
  const { reload } = loaded;
  const repeat = (send: () => Promise<unknown>): Promise<unknown> => sendRepeatable(send).finally(reload);

  // Each request names the round that is on show, so that one which arrives after its end is refused.
  const sceneOf = ({ market, club }: Answers, { season, round } = market): MarketScene => ({
    market,
    club,
    open,
    bid: (bid) => repeat(() => dugout.call('POST /api/leagues/:id/bids', { id, body: { ...bid, season, round } })),
    withdrawBid: (player) =>
      repeat(() =>
        dugout.call('DELETE /api/leagues/:id/bids/:player', {
          id,
          player,
          query: { season: `${season}`, round: `${round}` },
        }),
      ),
    setShortlisted: (player, isWanted) =>
      repeat(() => dugout.call(`${isWanted ? 'PUT' : 'DELETE'} /api/leagues/:id/shortlist/:player`, { id, player })),
    deal: (deal) => sendDeal(id, season, { ...deal, season, round }).finally(reload),
  });
  const sourceOf = ({ club, market }: Answers): ClubSource => ({
    refresh: () => readClub(id).finally(reload),
    deal: (body) => dugout.call('POST /api/leagues/:id/club/deals', { id, body }).finally(reload),
    rename: (player, name) =>
      dugout.call('PATCH /api/leagues/:id/players/:player', { id, player, body: { name } }).finally(reload),
    noteOnProspect: (player) => scoutsNoteOn(player, club, market),
  });

  return (
    <WhenLoaded loaded={loaded}>
      {(answers) => (
        <MarketContext value={sceneOf(answers)}>
          <ClubSourceContext value={sourceOf(answers)}>
            <TimeWordsContext value={IN_ROUNDS}>
              {children}
              {sheet && answers.club && <OpenSheet sheet={sheet} club={answers.club} onClose={() => open(null)} />}
            </TimeWordsContext>
          </ClubSourceContext>
        </MarketContext>
      )}
    </WhenLoaded>
  );
}
