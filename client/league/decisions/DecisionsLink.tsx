import { ArrowDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../../../shared/languages/en/league.ts';
import { useMedia } from '../../hooks/sampled.ts';
import { useLeague } from '../scene.tsx';

/** On a phone, the next match can push the round's decisions out of sight. */
export function DecisionsLink(): ReactElement | null {
  const { league, mine } = useLeague();
  const isNarrow = useMedia('(width < 40rem)');
  if (!isNarrow || !mine || league.status === 'closed') return null;
  return (
    <a href="#decisions" className="button plain small">
      <ArrowDown size="1.1em" aria-hidden /> {t('toDecisions')}
    </a>
  );
}
