import type { ComponentProps, ReactElement } from 'react';
import type { LeaguePictureQuery, Share } from '../../shared/protocol/pictures.ts';
import { ShareButton } from '../share/ShareButton.tsx';
import { dugout } from '../shell/guest.ts';
import { useLeague } from './scene.tsx';

type ShareLeagueProps = Omit<ComponentProps<typeof ShareButton>, 'ask'> & LeaguePictureQuery;

export function ShareLeague({ season, round, club, signing, ...button }: ShareLeagueProps): ReactElement {
  const { id } = useLeague().league;
  const query = { season: season?.toString(), round: round?.toString(), club, signing: signing?.toString() };
  const ask = (): Promise<Share> => dugout.call('GET /api/leagues/:id/share', { id, query });
  return <ShareButton {...button} ask={ask} />;
}

/** The division's table after a round, or a cup round's ties, once it is over. Without a round, the latest table. */
export function ShareRound({ round: given, division }: { round?: number; division: number }): ReactElement | null {
  const { league, mine } = useLeague();
  const { season, rounds, tables } = league;
  const round = given ?? rounds.findLastIndex(({ kind }, index) => kind === 'league' && index < league.round);
  if (round < 0 || round >= league.round) return null;
  const club = rounds[round].kind === 'cup' ? mine?.id : tables[division][0].club;
  return <ShareLeague what={given === undefined ? 'table' : 'round'} season={season} round={round} club={club} />;
}
