import { type ReactElement, useEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../shared/languages/en/dashboard.ts';
import { nameOf } from '../../shared/protocol/manager-name.ts';
import type { Manager } from '../../shared/protocol/managers.ts';
import type { HeadToHead } from '../connection/index.ts';
import { sendRepeatable } from '../hooks/lost-answer.ts';
import { useAction } from '../hooks/requests.ts';
import { dugout } from '../shell/guest.ts';
import { Button } from '../ui/Button.tsx';
import { toastFailure } from '../ui/Toasts.tsx';
import { ShortList } from './ShortList.tsx';
import { useCurrent } from './use-home.ts';

const REFRESH_MS = 15_000;
const SHOWN = 5;

interface Rival extends HeadToHead {
  opponent: Manager;
  /** The record includes a match whose score is hidden. */
  isSpoiler: boolean;
}

/** People who are online come first. */
async function loadRivals(): Promise<Rival[]> {
  const people = (await dugout.headToHead()).flatMap(({ opponent, ...record }) =>
    opponent && !opponent.former && !opponent.bot ? { ...record, opponent } : [],
  );
  if (people.length === 0) return [];
  // Asked second, so that it knows of every match that the records count.
  const { missed } = await dugout.call('GET /api/me/home');
  return people
    .map((rival) => ({ ...rival, isSpoiler: missed.some(({ opponent }) => opponent?.id === rival.opponent.id) }))
    .sort((a, b) => Number(b.online) - Number(a.online));
}

/** The people whom the viewer has played, each one tap from a challenge. */
export function Rivals({ missedCount }: { missedCount: number }): ReactElement | null {
  const [, navigate] = useLocation();
  const { busy, run } = useAction();
  const { data: rivals, reload } = useCurrent(loadRivals, REFRESH_MS);
  const loadedAtCount = useRef(missedCount);
  // A score that is shown takes the cover off a record.
  useEffect(() => {
    if (loadedAtCount.current !== missedCount) reload();
    loadedAtCount.current = missedCount;
  }, [missedCount, reload]);

  async function challenge(opponent: Manager): Promise<void> {
    const body = { opponent: opponent.id };
    const { id, invite, theirs } = await sendRepeatable(() => dugout.call('POST /api/challenges', { body }));
    if (theirs) await sendRepeatable(() => dugout.join(id, invite));
    navigate(`/match/${id}`, { state: { challenged: nameOf(opponent) } });
  }

  if (!rivals?.length) return null;
  return (
    <section className="stack">
      <h2>{t('rivals')}</h2>
      <ShortList className="card home-rows" shown={SHOWN}>
        {rivals.map(({ opponent, online, won, drawn, lost, isSpoiler }) => (
          <li key={opponent.id} className="home-row">
            <span className="home-row-words">
              <span className="rival-name">
                <b className="clip">{nameOf(opponent)}</b>{' '}
                {online && <span className="chip good">{t('rivals.online')}</span>}
              </span>{' '}
              <span className="soft">{isSpoiler ? t('rivals.hidden') : t('rivals.record', { won, drawn, lost })}</span>
            </span>
            <Button
              tone={online ? 'primary' : 'plain'}
              size="small"
              aria-label={t('rivals.challengeName', { name: nameOf(opponent) })}
              disabled={busy}
              onClick={() => run(() => challenge(opponent).catch(toastFailure))}
            >
              {t('rivals.challenge')}
            </Button>
          </li>
        ))}
      </ShortList>
    </section>
  );
}
