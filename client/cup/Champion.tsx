import { Download, Repeat } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../shared/languages/en/cup-results.ts';
import { currentLanguage } from '../../shared/languages/language.ts';
import { nameOf } from '../../shared/protocol/manager-name.ts';
import { Club } from '../competition/Club.tsx';
import { Trophy } from '../competition/Trophy.tsx';
import { useAction } from '../hooks/requests.ts';
import { Button } from '../ui/Button.tsx';
import { Crest } from '../ui/Crest.tsx';
import { toastFailure } from '../ui/Toasts.tsx';
import { ShareCup } from './ShareCup.tsx';
import { cups, useScene } from './scene.tsx';
import './champion.css';

export function Champion(): ReactElement {
  const { cup, clubOf, mine } = useScene();
  const [winner, ...placed] = cup.podium;
  const club = clubOf(winner);
  const managedBy = club.manager ? t('managedBy', { name: nameOf(club.manager) }) : t('managedBy.computer');
  const glow = `radial-gradient(60% 110% at 50% 0, color-mix(in srgb, ${club.colours[0]} 30%, transparent), transparent)`;
  return (
    <section className="cup-champion stage" style={{ backgroundImage: glow }}>
      <div className="cup-lift">
        <Trophy ribbons={club.colours} />
        <Crest club={club} size="38%" />
      </div>
      <p className="eyebrow">{t('champions')}</p>
      <h2>{club.name}</h2>
      <p>
        {club === mine ? t('managedBy.you') : managedBy} {cup.sponsor && t('sponsor', { sponsor: cup.sponsor })}
      </p>
      <ol className="row">
        {placed.map((entrant, index) => (
          <li key={entrant} className="club-line">
            <span className="eyebrow">{t(index === 0 ? 'second' : 'third')}</span>
            <Club id={entrant} />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Afterwards(): ReactElement {
  const { cup, hosting } = useScene();
  const [, navigate] = useLocation();
  const { busy, run, sendOnce } = useAction();
  const makeNext = (): Promise<string> =>
    sendOnce(
      () => cups.again(cup.id),
      async () => (await cups.view(cup.id)).nextId,
    );
  const again = (): void => run(() => makeNext().then((id) => navigate(`/cup/${id}`), toastFailure));
  return (
    <div className="row cup-afterwards">
      {hosting && !cup.nextId && (
        <Button tone="primary" icon={Repeat} disabled={busy} onClick={again}>
          {t('again')}
        </Button>
      )}
      {cup.status === 'finished' && <ShareCup />}
      <a className="button plain" href={cups.resultsUrl(cup.id, currentLanguage())} download>
        <Download size="1.1em" aria-hidden /> {t('csv')}
      </a>
    </div>
  );
}
