import { type ReactElement, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../../shared/languages/en/season-review.ts';
import type { PastSeason } from '../../../shared/protocol/league-pages.ts';
import { Academies } from '../../club/Academies.tsx';
import { Club } from '../../competition/Club.tsx';
import { Button } from '../../ui/Button.tsx';
import { useMarket } from '../market/market.ts';
import { CandidateRow } from '../market/Players.tsx';
import { useLeague } from '../scene.tsx';

const YOUNG_UP_TO = 22;
const YOUNG_SHOWN = 5;
const RETIREMENTS_SHOWN = 4;

/** Who went up, who went down, and who retired. */
export function Departures({ past }: { past: PastSeason }): ReactElement {
  const { clubOf, pathOf, mine } = useLeague();
  const [showsAll, setShowsAll] = useState(false);
  const interestIn = (club: string): number => Number(club === mine?.id) + Number(clubOf(club).manager !== null);
  const retirements = past.retirements.toSorted(
    (a, b) => interestIn(b.club) - interestIn(a.club) || b.played - a.played,
  );
  const shown = showsAll ? retirements : retirements.slice(0, RETIREMENTS_SHOWN);
  const moves = (['promoted', 'relegated'] as const).filter((move) => past[move].length > 0);
  return (
    <>
      {moves.map((move) => (
        <section key={move} className="card side-card">
          <h2 className="eyebrow">{t(move)}</h2>
          {past[move].map((club) => (
            <Club key={club} id={club} linked />
          ))}
        </section>
      ))}
      {shown.length > 0 && (
        <section className="card side-card">
          <h2 className="eyebrow">{t('retirements')}</h2>
          <ul className="record-list">
            {shown.map(({ player, name, club, ...figures }) => (
              <li key={player}>
                <Link href={pathOf('player', player)}>
                  <b>{name}</b>
                </Link>{' '}
                <small className="soft">{t('retired', { ...figures, club: clubOf(club).name })}</small>
              </li>
            ))}
          </ul>
          {shown.length < retirements.length && (
            <Button size="small" onClick={() => setShowsAll(true)}>
              {t('retirements.all', { count: retirements.length })}
            </Button>
          )}
        </section>
      )}
    </>
  );
}

/** The young players who can be had now: free agents, and the viewer's own prospects. */
export function Intake(): ReactElement {
  const { market, club } = useMarket();
  const young = market.players
    .filter((player) => player.club === null && player.age <= YOUNG_UP_TO)
    .sort((a, b) => b.potential.likely - a.potential.likely)
    .slice(0, YOUNG_SHOWN);
  return (
    <div className="league-columns">
      {young.length > 0 && (
        <section className="stack">
          <h2>{t('intake')}</h2>
          <p className="soft">{t('intake.free')}</p>
          <ul className="card player-list">
            {young.map((player) => (
              <li key={player.id}>
                <CandidateRow player={player} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {club && <Academies club={club} />}
    </div>
  );
}
