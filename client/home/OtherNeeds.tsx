import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/dashboard.ts';
import type { Need } from '../../shared/protocol/home.ts';
import { Trophy } from '../competition/Trophy.tsx';
import { LiveTag } from '../fixtures/FixtureList.tsx';
import { Crest } from '../ui/Crest.tsx';
import { AnswerChallenge } from './AnswerChallenge.tsx';
import { describeNeed, occasionOf } from './describe-need.ts';
import { ShortList } from './ShortList.tsx';
import { TimeLeft } from './TimeLeft.tsx';

const SHOWN = 3;

interface OtherNeedsProps {
  needs: Need[];
  clockOffsetMs: number;
  onChange: () => void;
}

export function OtherNeeds({ needs, clockOffsetMs, onChange }: OtherNeedsProps): ReactElement | null {
  if (needs.length === 0) return null;
  const rows = needs.map((need) => {
    const { key, headline, links, club } = describeNeed(need);
    const [link] = links;
    const at = 'at' in need ? need.at : null;
    const words = (
      <>
        {club ? <Crest club={club} size={36} /> : <Trophy />}
        <span className="home-row-words">
          <b>{headline}</b> <span className="soft">{[occasionOf(need), link?.label].filter(Boolean).join(' · ')}</span>
        </span>
      </>
    );
    return (
      <li key={key}>
        {need.type === 'challenge' ? (
          <div className="home-row">
            {words}
            <span className="row">
              <AnswerChallenge need={need} size="small" onChange={onChange} />
            </span>
          </div>
        ) : (
          <Link href={link.href} state={link.state} className="home-row">
            {words}
            {need.type === 'live' && <LiveTag card={need.match} />}
            {at !== null && <TimeLeft endsAt={at + clockOffsetMs} />}
            <ChevronRight size={18} aria-hidden />
          </Link>
        )}
      </li>
    );
  });
  return (
    <section className="stack">
      <h2>{t('also')}</h2>
      <ShortList className="card home-rows" shown={SHOWN}>
        {rows}
      </ShortList>
    </section>
  );
}
