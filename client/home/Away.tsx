import { type ReactElement, useRef, useState } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/dashboard.ts';
import type { ManagerNews, MissedMatch } from '../../shared/protocol/home.ts';
import type { MatchCard } from '../../shared/protocol/matches.ts';
import { isTitle } from '../../shared/view/titles.ts';
import { useAction } from '../hooks/requests.ts';
import { Button } from '../ui/Button.tsx';
import { shortTimeOf } from '../ui/local-time.ts';
import { toastFailure } from '../ui/Toasts.tsx';
import { occasionOf } from './describe-need.ts';
import { describeNews, pathOfNews } from './describe-news.ts';
import { MissedCard } from './MissedCard.tsx';
import { ShortList } from './ShortList.tsx';
import { markSeen } from './seen.ts';

const SHOWN = { matches: 4, news: 5 };

interface AwayProps {
  missed: MissedMatch[];
  news: ManagerNews[];
  onChange: () => void;
}

function NewsRow({ news }: { news: ManagerNews }): ReactElement {
  const href = pathOfNews(news);
  const words = (
    <span className="home-row-words">
      <span>{describeNews(news)}</span>{' '}
      <span className="soft clip">
        {occasionOf(news)} · {shortTimeOf(news.at)}
      </span>
    </span>
  );
  if (!href) return <div className="home-row">{words}</div>;
  return (
    <Link href={href} className="home-row">
      {words}
    </Link>
  );
}

/** Missed matches, with their scores hidden, and the news. */
export function Away({ missed, news: all, onChange }: AwayProps): ReactElement | null {
  const { run } = useAction();
  const heading = useRef<HTMLHeadingElement>(null);
  // The server forgets a match once its score is shown, and it stays here until the viewer leaves.
  const [asked, setAsked] = useState<MissedMatch[]>([]);
  const [results, setResults] = useState<MatchCard[]>([]);
  const resultOf = ({ id }: MissedMatch): MatchCard | undefined => results.find((card) => card.id === id);
  const matches = [...new Map([...asked, ...missed].map((match) => [match.id, match])).values()];
  matches.sort((a, b) => b.playedAt - a.playedAt || (a.id < b.id ? -1 : 1));
  const hidden = missed.filter((match) => !resultOf(match));
  // A title that a score has just given away is celebrated at the top, which may be out of sight.
  const news = all.filter(({ event }) => results.length > 0 || !isTitle(event));
  const clearable = news.filter(({ event }) => event.type !== 'season-hidden' && !isTitle(event));

  async function reveal(wanted: MissedMatch[]): Promise<void> {
    setAsked((before) => [...before, ...wanted]);
    const cards = await markSeen({ matches: wanted.map(({ id }) => id) });
    setResults((before) => [...before, ...cards]);
  }

  const send = (work: Promise<unknown>): Promise<void> => work.then(onChange, toastFailure);

  /** For a button that goes once it has been used. */
  function sendAll(work: () => Promise<unknown>): void {
    heading.current?.focus({ preventScroll: true });
    run(() => send(work()));
  }

  if (matches.length + news.length === 0) return null;
  return (
    <section className="stack">
      <div className="row spread">
        <h2 ref={heading} tabIndex={-1}>
          {t('away')}
        </h2>
        {hidden.length > 1 && (
          <Button tone="quiet" size="small" onClick={() => sendAll(() => reveal(hidden))}>
            {t('missed.revealAll')}
          </Button>
        )}
      </div>
      {matches.length > 0 && (
        <ShortList className="home-cards" shown={SHOWN.matches}>
          {matches.map((match) => (
            <li key={match.id}>
              <MissedCard match={match} result={resultOf(match)} onReveal={() => send(reveal([match]))} />
            </li>
          ))}
        </ShortList>
      )}
      {news.length > 0 && (
        <ShortList className="card home-rows" shown={SHOWN.news}>
          {news.map((each) => (
            <li key={each.id}>
              <NewsRow news={each} />
            </li>
          ))}
        </ShortList>
      )}
      {clearable.length > 0 && (
        <Button
          tone="quiet"
          size="small"
          onClick={() => sendAll(() => markSeen({ news: clearable.map(({ id }) => id) }))}
        >
          {t('news.clear')}
        </Button>
      )}
    </section>
  );
}
