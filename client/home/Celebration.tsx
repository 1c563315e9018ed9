import { X } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '../../shared/languages/en/dashboard.ts';
import type { ManagerNews } from '../../shared/protocol/home.ts';
import type { Title } from '../../shared/view/titles.ts';
import { Trophy } from '../competition/Trophy.tsx';
import { useAction } from '../hooks/requests.ts';
import { IconButton } from '../ui/Button.tsx';
import { toastFailure } from '../ui/Toasts.tsx';
import { occasionOf } from './describe-need.ts';
import { describeNews, pathOfNews } from './describe-news.ts';
import { ShareTitle } from './ShareTitle.tsx';
import { markSeen } from './seen.ts';
import './celebration.css';

const CONFETTI = Array.from({ length: 24 }, (_, index) => index);

interface CelebrationProps {
  news: ManagerNews & { event: Title };
  onChange: () => void;
}

function honourOf(title: Title): 'cup' | 'double' | 'league' {
  if (title.type === 'trophy' || title.place > 1) return 'cup';
  return title.wonCup ? 'double' : 'league';
}

/** It stays until its manager closes it. */
export function Celebration({ news, onChange }: CelebrationProps): ReactElement {
  const { busy, run } = useAction();
  const { event } = news;
  const [shirt, trim] = event.club.colours;

  async function close(): Promise<void> {
    await markSeen({ news: [news.id] });
    onChange();
  }

  return (
    <section className="celebration stage" style={{ '--shirt': shirt, '--trim': trim } as CSSProperties}>
      <div className="confetti" aria-hidden>
        {CONFETTI.map((index) => (
          <i key={index} style={{ '--along': index / CONFETTI.length, '--turn': (index * 7) % 11 } as CSSProperties} />
        ))}
      </div>
      <Trophy ribbons={event.club.colours} />
      <div className="celebration-words">
        <h2>{t(`title.${honourOf(event)}`)}</h2>
        <p className="eyebrow">
          {event.club.name} · {occasionOf(news)}
        </p>
        <p>{describeNews(news)}</p>
        <div className="row">
          {news.competition && <ShareTitle competition={news.competition} title={event} />}
          <Link href={pathOfNews(news) as string} className="button plain small">
            {t(event.type === 'season' ? 'title.review' : 'open.cup')}
          </Link>
        </div>
      </div>
      <IconButton
        icon={X}
        label={t('title.close')}
        disabled={busy}
        onClick={() => run(() => close().catch(toastFailure))}
      />
    </section>
  );
}
