import { ClipboardList } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t as cards } from '../../../shared/languages/en/league-cards.ts';
import { t } from '../../../shared/languages/en/league-fixture.ts';
import { formatFromNow } from '../../../shared/languages/formats.ts';
import type { LeagueFixture, ListedClub } from '../../../shared/protocol/league-view.ts';
import { knownAs, managerName } from '../../competition/competition.ts';
import { FormGuide } from '../../competition/FormGuide.tsx';
import { scorelineOf } from '../../competition/scoreline.ts';
import { useSampled } from '../../hooks/sampled.ts';
import { rich } from '../../languages/rich.ts';
import { Crest } from '../../ui/Crest.tsx';
import { localTimeOf } from '../../ui/local-time.ts';
import { ClubResult } from '../ClubResult.tsx';
import { useLeague } from '../scene.tsx';
import { fixturesOf, isToCome, opponentIn, placeOf } from '../season.ts';
import { divisionName, leagueRoundName } from '../wording.ts';
import { Readiness } from './Readiness.tsx';
import { StillToPlay } from './StillToPlay.tsx';
import { TeamNews } from './TeamNews.tsx';
import './next-fixture.css';

/** A place says little against a club of another division, so the division stands in for it. */
function Team({ id, against }: { id: string; against: string }): ReactElement {
  const { league, clubOf, pathOf, present } = useLeague();
  const club = clubOf(id);
  const place = placeOf(league, id);
  const { division } = club;
  const apart = division !== null && division !== clubOf(against).division;
  const facts = [managerName(club), apart ? divisionName(division) : place && cards('place', { place })];
  return (
    <div className="next-team">
      <Crest club={club} size="var(--crest)" />
      <Link href={pathOf('club', id)} className="headline">
        {club.name}
      </Link>
      <span className="soft">
        {club.manager && present.includes(club.manager.id) && (
          <span className="online-mark" role="img" aria-label={t('online')} title={t('online')} />
        )}
        {facts.filter(Boolean).join(' · ')}
      </span>
      <FormGuide club={id} fixtures={league.fixtures.filter(({ kind }) => kind === 'table')} />
    </div>
  );
}

function When({ fixture: { at, proposal } }: { fixture: LeagueFixture }): ReactElement | null {
  const { league, clockOffsetMs } = useLeague();
  const fromNow = useSampled(() => (at ? formatFromNow(Math.max(0, at + clockOffsetMs - Date.now())) : ''), 1000);
  if (!at) return null;
  const isDeadline = league.settings.schedule.type === 'deadline' && !proposal?.agreed;
  return <p>{rich(t, isDeadline ? 'when.deadline' : 'when.set', { time: localTimeOf(at), fromNow }, { b: <b /> })}</p>;
}

function LastResult({ club, fixture }: { club: string; fixture: LeagueFixture }): ReactElement {
  const { clubOf } = useLeague();
  return (
    <p className="next-last">
      <span className="soft clip">{t('last', { name: knownAs(clubOf(opponentIn(fixture, club))) })}</span>
      <ClubResult club={club} fixture={fixture} />
    </p>
  );
}

/** The club's next fixture, and all that its manager can do about it. */
export function NextFixture({ club }: { club: ListedClub }): ReactElement {
  const scene = useLeague();
  const { league, path } = scene;
  const fixtures = fixturesOf(league, club.id);
  const fixture = fixtures.find(({ result }) => !result);
  const last = fixtures.findLast(({ result }) => result);
  const plays = fixtures.some(({ round }) => round === league.round);
  const toCome = fixture && isToCome(fixture) ? fixture : undefined;
  return (
    <section className="next-fixture stage">
      <h2 className="eyebrow" aria-live="polite" aria-atomic="true">
        {fixture
          ? t(toCome ? 'title' : 'title.live', { round: leagueRoundName(league, fixture.round) })
          : t('title.none')}
      </h2>
      {fixture?.away && (
        <div className="next-teams">
          <Team id={fixture.home} against={fixture.away} />
          <span className="headline">{scorelineOf(scene, fixture).goals?.join('–') ?? t('versus')}</span>
          <Team id={fixture.away} against={fixture.home} />
        </div>
      )}
      <div className="next-details">
        {toCome && <When fixture={toCome} />}
        {!plays && <p>{t('resting', { round: leagueRoundName(league, league.round) })}</p>}
        {plays && fixture?.round !== league.round && <p>{t('played')}</p>}
        {toCome && <TeamNews club={club} round={toCome.round} />}
      </div>
      <Readiness club={club}>
        {toCome && (
          <Link
            href={`${path}/team?round=${toCome.round}`}
            className={league.settings.schedule.type === 'nights' ? 'button primary' : 'button plain'}
          >
            <ClipboardList size="1.1em" aria-hidden /> {t('prepare')}
          </Link>
        )}
      </Readiness>
      <StillToPlay />
      <div className="next-result" aria-live="polite" aria-atomic="true">
        {last && <LastResult club={club.id} fixture={last} />}
      </div>
    </section>
  );
}
