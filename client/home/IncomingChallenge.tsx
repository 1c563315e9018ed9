import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../../shared/languages/en/dashboard.ts';
import type { NeedOf } from '../../shared/protocol/home.ts';
import { managerOf } from '../fixtures/terms.ts';
import { offline } from '../hooks/offline.ts';
import { createStore, useStore } from '../hooks/store.ts';
import { dugout } from '../shell/guest.ts';
import { IconButton } from '../ui/Button.tsx';
import { Crest } from '../ui/Crest.tsx';
import { AnswerChallenge } from './AnswerChallenge.tsx';
import { useCurrent } from './use-home.ts';
import './incoming-challenge.css';

const REFRESH_MS = 10_000;

/** The matches' ids. These challenges stay on the home page. */
const putOff = createStore<string[]>([]);

async function loadChallenges(): Promise<NeedOf<'challenge'>[]> {
  if (!dugout.token || offline.get()) return [];
  return (await dugout.call('GET /api/challenges')).challenges;
}

/** The newest challenge to the viewer, over a page on which they show as online. */
export function IncomingChallenge(): ReactElement {
  const { data, reload } = useCurrent(loadChallenges, REFRESH_MS);
  const hidden = useStore(putOff);
  const need = data?.find(({ match }) => !hidden.includes(match.id));
  return (
    <div aria-live="polite">
      {need && (
        <div key={need.match.id} className="incoming-challenge stage">
          <Crest club={need.match.teams[0]} size={36} />
          <b>{t('challenge', { name: managerOf(need.match, 0) })}</b>
          <IconButton icon={X} label={t('challenge.later')} onClick={() => putOff.set([...hidden, need.match.id])} />
          <span className="row">
            <AnswerChallenge need={need} size="small" onChange={reload} />
          </span>
        </div>
      )}
    </div>
  );
}
