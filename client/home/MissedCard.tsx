import { Play } from 'lucide-react';
import { type ReactElement, useEffect, useId, useRef } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/dashboard.ts';
import type { MissedMatch } from '../../shared/protocol/home.ts';
import { nameOf } from '../../shared/protocol/manager-name.ts';
import type { MatchCard } from '../../shared/protocol/matches.ts';
import { kicksOf } from '../../shared/view/ending.ts';
import { notesOn, resultFor } from '../../shared/view/result-words.ts';
import { Button } from '../ui/Button.tsx';
import { Crest } from '../ui/Crest.tsx';
import { shortTimeOf } from '../ui/local-time.ts';
import { occasionOf } from './describe-need.ts';

interface MissedCardProps {
  match: MissedMatch;
  /** Once the viewer has asked for it. */
  result?: MatchCard;
  onReveal: () => void;
}

export function MissedCard({ match, result, onReveal }: MissedCardProps): ReactElement {
  const { id, teams, side, opponent, playedAt } = match;
  const summaryId = useId();
  const report = useRef<HTMLAnchorElement>(null);
  const asked = useRef(false);
  const verdict = result && resultFor(result, side);
  const kicks = result && kicksOf(result);
  const notes = result ? notesOn(result, side) : [];
  // The link takes the place of the button, and a screen reader reads the result as its description.
  useEffect(() => {
    if (result && asked.current) report.current?.focus({ preventScroll: true });
  }, [result]);

  return (
    <div className="card missed-card">
      <div id={summaryId}>
        <p className="missed-occasion soft">
          <span className="clip">{[occasionOf(match), opponent && nameOf(opponent)].filter(Boolean).join(' · ')}</span>{' '}
          {verdict ? (
            <span className={`chip ${verdict.tone}`}>{verdict.words}</span>
          ) : (
            <span>{shortTimeOf(playedAt)}</span>
          )}
        </p>
        {teams.map((club, index) => (
          <p key={index} className="missed-side">
            <Crest club={club} size={28} /> <b className="clip">{club.name}</b>{' '}
            {kicks && <span className="soft">({kicks[index]})</span>}{' '}
            <span className={result ? 'headline missed-goals revealed' : 'headline missed-goals'} aria-hidden={!result}>
              {result ? result.score[index] : '?'}
            </span>
          </p>
        ))}
        {notes.length > 0 && <p className="soft">{notes.join(' · ')}</p>}
      </div>
      <div className="row">
        <Link
          href={`/highlights/${id}`}
          className={`button small ${result ? 'plain' : 'primary'}`}
          aria-describedby={summaryId}
        >
          <Play size="1.1em" aria-hidden /> {t('missed.watch')}
        </Link>
        {result ? (
          <Link ref={report} href={`/match/${id}`} className="button small plain" aria-describedby={summaryId}>
            {t('missed.report')}
          </Link>
        ) : (
          <Button
            size="small"
            aria-describedby={summaryId}
            onClick={() => {
              asked.current = true;
              onReveal();
            }}
          >
            {t('missed.reveal')}
          </Button>
        )}
      </div>
    </div>
  );
}
