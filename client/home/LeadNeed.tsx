import { EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/dashboard.ts';
import type { Need } from '../../shared/protocol/home.ts';
import { Kitted } from '../broadcast/Kitted.tsx';
import { MatchHeader } from '../broadcast/MatchHeader.tsx';
import { LiveTag } from '../fixtures/FixtureList.tsx';
import { useStore } from '../hooks/store.ts';
import { rich } from '../languages/rich.ts';
import { profile } from '../shell/guest.ts';
import { AnswerChallenge } from './AnswerChallenge.tsx';
import { describeNeed, type NeedWords, occasionOf } from './describe-need.ts';
import { TimeLeft } from './TimeLeft.tsx';
import type { LoadedHome } from './use-home.ts';

interface LeadNeedProps {
  need: Need;
  home: LoadedHome;
  onChange: () => void;
}

function Sides({ need, sides }: { need: Need; sides: NonNullable<NeedWords['sides']> }): ReactElement {
  const own = useStore(profile)?.club ?? null;
  const clubs: typeof sides.clubs = need.type === 'challenge' ? [sides.clubs[0], own] : sides.clubs;
  const [home, away] = sides.managers.map((name, side) => (
    <span key={side} className="clip">
      {name}
    </span>
  ));
  return (
    <Kitted clubs={clubs}>
      <div className="stage lead-sides">
        <MatchHeader clubs={clubs} notes={[home, away]}>
          <span className="headline match-header-versus">
            {need.type === 'live' ? need.match.score.join('–') : t('versus')}
          </span>
        </MatchHeader>
      </div>
    </Kitted>
  );
}

/** The most urgent thing, large. */
export function LeadNeed({ need, home, onChange }: LeadNeedProps): ReactElement {
  const { headline, notes, links, sides } = describeNeed(need);
  const at = 'at' in need ? need.at : null;
  const missed =
    need.type === 'fixture' && home.missed.findLast(({ competition }) => competition?.id === need.competition.id);
  return (
    <section className="lead-need">
      {sides && <Sides need={need} sides={sides} />}
      <div className="lead-body">
        <div className="lead-words">
          <h2>{headline}</h2>
          <p className="eyebrow clip">{occasionOf(need)}</p>
          {notes.length > 0 && <p className="soft">{notes.join(' ')}</p>}
        </div>
        {need.type === 'live' && <LiveTag card={need.match} />}
        {at !== null && (
          <p className="lead-clock">
            <span className="eyebrow">{t('left')}</span> <TimeLeft endsAt={at + home.clockOffsetMs} />
          </p>
        )}
        <div className="row lead-actions">
          {need.type === 'challenge' && <AnswerChallenge need={need} size="medium" onChange={onChange} />}
          {links.map(({ label, href, state }, index) => (
            <Link key={href} href={href} state={state} className={index === 0 ? 'button primary' : 'button plain'}>
              {label}
            </Link>
          ))}
        </div>
        {missed && (
          <p className="soft with-icon lead-warning">
            <EyeOff size="1.1em" aria-hidden />
            <span>{rich(t, 'spoiler', {}, { a: <Link href={`/highlights/${missed.id}`} /> })}</span>
          </p>
        )}
      </div>
    </section>
  );
}
