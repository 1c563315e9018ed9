import { ArrowDownUp, Cross } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Kit } from '../../shared/drawings/kits.ts';
import { t } from '../../shared/languages/en/pitch.ts';
import type { Identity } from '../../shared/squad/identity.ts';
import { Crest } from '../ui/Crest.tsx';
import { CardMark } from '../ui/Marks.tsx';
import type { Caption, GoalBanner } from './captions.ts';

export function Swatch({ kit }: { kit: Kit }): ReactElement {
  return <i className="pitch-swatch" style={{ background: kit.shirt, borderColor: kit.trim }} />;
}

function CaptionMark({ mark }: Pick<Caption, 'mark'>): ReactElement | null {
  if (mark === 'injury') return <Cross size="1em" fill="var(--red-card)" stroke="none" />;
  if (mark === 'substitution') return <ArrowDownUp size="1em" color="var(--accent)" />;
  return mark && <CardMark card={mark} />;
}

export function CaptionLine({ caption, kit }: { caption: Caption; kit: Kit }): ReactElement {
  return (
    <p className="pitch-caption" aria-hidden>
      <Swatch kit={kit} />
      <CaptionMark mark={caption.mark} />
      <b>{caption.title}</b>
      <span className="clip">{caption.detail}</span>
    </p>
  );
}

export function Banner({ goal, kit, club }: { goal: GoalBanner; kit: Kit; club: Identity }): ReactElement {
  return (
    <p className="pitch-goal" aria-hidden>
      <b style={{ background: kit.shirt, color: kit.text, borderColor: kit.trim }}>
        <Crest club={club} size="0.9em" />
        {t('goal')}
      </b>
      <span>
        <strong className="clip">{goal.scorer}</strong>
        <span className="clip">{goal.detail}</span>
      </span>
    </p>
  );
}
