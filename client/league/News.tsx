import { type ReactElement, useEffect, useRef, useState } from 'react';
import { Link } from 'wouter';
import { t as leagueWords } from '../../shared/languages/en/league.ts';
import { t } from '../../shared/languages/en/league-news.ts';
import { signingIn } from '../../shared/league/news.ts';
import type { NewsEntry } from '../../shared/protocol/league-news.ts';
import type { LeagueView } from '../../shared/protocol/league-view.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import { NewsList } from '../competition/NewsList.tsx';
import { useAction } from '../hooks/requests.ts';
import { dugout } from '../shell/guest.ts';
import { Button } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';
import { toast } from '../ui/Toasts.tsx';
import { Board } from './Board.tsx';
import { describeNews, interestOf } from './news-words.tsx';
import { ShareLeague } from './ShareLeague.tsx';
import { useLeague } from './scene.tsx';
import { hasBegun } from './season.ts';
import { useLeagueTitle } from './title.ts';

const LATEST_SHOWN = 6;

function Entries({ news, managers }: { news: readonly NewsEntry[]; managers: readonly Manager[] }): ReactElement {
  const scene = useLeague();
  const textOf = (entry: NewsEntry): ReactElement => (
    <>
      {describeNews(scene, entry, managers)}
      {signingIn(entry) && <ShareLeague what="signing" look="icon" signing={entry.seq} />}
    </>
  );
  return <NewsList items={news.map((entry) => ({ ...entry, text: textOf(entry) }))} />;
}

export function LatestNews(): ReactElement {
  const scene = useLeague();
  const { league, path } = scene;
  const shown = league.news
    .toSorted((a, b) => interestOf(scene, b) - interestOf(scene, a))
    .slice(0, LATEST_SHOWN)
    .sort((a, b) => b.seq - a.seq);
  return (
    <section className="card side-card">
      <h2 className="eyebrow">{t('title')}</h2>
      <Entries news={shown} managers={league.managers} />
      {hasBegun(league) && league.news.length > LATEST_SHOWN && (
        <Link href={`${path}/news`} className="soft more-link">
          {t('all')}
        </Link>
      )}
    </section>
  );
}

function AllNews(): ReactElement {
  const { id, news: latest, managers } = useLeague().league;
  const { busy, problem, run } = useAction();
  const [pages, setPages] = useState<Pick<LeagueView, 'news' | 'managers'>[]>([]);
  // The room keeps only the latest, so each entry is kept here before it drops out.
  const known = useRef({ news: new Map<number, NewsEntry>(), managers: new Map<string, Manager>() }).current;
  for (const page of [...pages, { news: latest, managers }]) {
    for (const entry of page.news) known.news.set(entry.seq, entry);
    for (const manager of page.managers) known.managers.set(manager.id, manager);
  }
  const news = [...known.news.values()].sort((a, b) => b.seq - a.seq);
  const before = news.at(-1)?.seq ?? 1;
  const loadEarlier = async (): Promise<void> =>
    setPages([...pages, await dugout.call('GET /api/leagues/:id/news', { id, query: { before: String(before) } })]);
  return (
    <section className="card side-card">
      <h2 className="eyebrow">{t('title')}</h2>
      <Entries news={news} managers={[...known.managers.values()]} />
      <Problem>{problem}</Problem>
      {before > 1 && pages.at(-1)?.news.length !== 0 && (
        <Button size="small" aria-busy={busy} onClick={() => run(loadEarlier)}>
          {t('earlier')}
        </Button>
      )}
    </section>
  );
}

export function NewsPage(): ReactElement {
  useLeagueTitle(leagueWords('section.news'));
  return (
    <div className="columns news-page">
      <Board />
      <AllNews />
    </div>
  );
}

/** Says at once what other people do to the league while the page is open. */
export function LeagueNotices(): null {
  const scene = useLeague();
  const { news, managers } = scene.league;
  const told = useRef(news[0]?.seq ?? 0);
  useEffect(() => {
    const fresh = news.filter(
      ({ seq, by, event }) => seq > told.current && by !== scene.myId && event.type !== 'football',
    );
    for (const entry of fresh.reverse()) toast(String(describeNews(scene, entry, managers)));
    told.current = news[0]?.seq ?? 0;
  });
  return null;
}
