import { ChevronLeft, ListOrdered, X } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/competition-calls.ts';
import { lazy } from '../languages/lazy.ts';
import { IconButton } from '../ui/Button.tsx';
import { Crest } from '../ui/Crest.tsx';
import { Deferred } from '../ui/Deferred.tsx';
import { Loading } from '../ui/States.tsx';
import { knownAs, underWay, useCompetition } from './competition.ts';
import { GoalFlash } from './GoalFlash.tsx';
import type { RoundPanelProps, WatchedMatch } from './RoundPanel.tsx';
import './call.css';
import './ribbon.css';

const RoundPanel = lazy(async () => ({ default: (await import('./RoundPanel.tsx')).RoundPanel }));

function OtherScores({ except }: { except: string }): ReactElement {
  const competition = useCompetition();
  const { scores, clubOf } = competition;
  return (
    <ul className="ribbon-scores">
      {underWay(competition).map(({ home, away, matchId = '' }) => {
        const score = scores[matchId];
        if (matchId === except || !away || !score || score.phase === 'before') return null;
        return (
          <li key={matchId}>
            <Crest club={clubOf(home)} size={18} />
            <span className="clip">{knownAs(clubOf(home))}</span>
            <b className="figure">
              {score.home}–{score.away}
            </b>
            <span className="clip">{knownAs(clubOf(away))}</span>
            <Crest club={clubOf(away)} size={18} />
          </li>
        );
      })}
    </ul>
  );
}

interface RibbonProps {
  label: string;
  /** The competition's page. */
  href: string;
  name: string;
  roundName?: string;
  watched: WatchedMatch;
  /** Absent until the competition has loaded, and for a match that is no longer one of its fixtures. */
  panel?: RoundPanelProps;
}

/** Above a competition's match: the way back, the scores elsewhere, and the table as it stands. */
export function Ribbon({ label, href, name, roundName, watched, panel }: RibbonProps): ReactElement {
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  function show(wanted: boolean): void {
    setOpen(wanted);
    toggle.current?.focus();
  }

  return (
    <>
      <nav className="competition-ribbon stage" aria-label={label}>
        <Link href={href}>
          <ChevronLeft size={18} aria-hidden />
          <b className="clip">{name}</b>
          <span className="soft clip">{roundName}</span>
        </Link>
        {panel && (
          <>
            <OtherScores except={watched.id} />
            <GoalFlash except={watched.id} />
            <button ref={toggle} type="button" className="eyebrow" aria-expanded={open} onClick={() => show(!open)}>
              <ListOrdered size={18} aria-hidden /> {t(panel.table ? 'around.short' : 'around.scores')}
            </button>
          </>
        )}
      </nav>
      {panel && open && (
        <aside
          className="round-panel stack"
          aria-label={t('around')}
          onKeyDown={(event) => event.key === 'Escape' && show(false)}
        >
          <div className="row spread">
            <h2>{roundName}</h2>
            <IconButton icon={X} size="small" label={t('around.close')} onClick={() => show(false)} />
          </div>
          <Deferred fallback={<Loading />}>
            <RoundPanel {...panel} watched={watched} />
          </Deferred>
        </aside>
      )}
    </>
  );
}
