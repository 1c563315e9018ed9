import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/home.ts';
import { useTitle } from '../hooks/title.ts';
import { rich } from '../languages/rich.ts';
import { Chalkboard } from './Chalkboard.tsx';
import { LiveNow } from './LiveNow.tsx';
import { PlayActions } from './PlayActions.tsx';
import './poster.css';

const STEPS = ['link', 'read', 'change'] as const;

/** The home page of someone who has no club yet. */
export function Poster({ onUse }: { onUse: () => void }): ReactElement {
  useTitle(t('title'));
  return (
    <>
      <section className="hero stage">
        <div className="page">
          <div className="hero-words">
            <h1>{rich(t, 'headline', {}, { em: <em /> })}</h1>
            <p>{t('pitch')}</p>
            <PlayActions prominent onUse={onUse} />
          </div>
          <Chalkboard />
        </div>
      </section>
      <div className="page home-sections">
        <LiveNow />
        <ol className="steps" aria-label={t('steps')}>
          {STEPS.map((step) => (
            <li key={step}>
              <h2>{t(`step.${step}`)}</h2>
              <p className="soft">{t(`stepText.${step}`)}</p>
            </li>
          ))}
        </ol>
      </div>
    </>
  );
}
