import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { t } from '../../shared/languages/en/league-board.ts';
import { nameOf } from '../../shared/protocol/manager-name.ts';
import type { ChatLine } from '../../shared/protocol/room.ts';
import { Composer } from '../chat/Chat.tsx';
import { sendRepeatable } from '../hooks/lost-answer.ts';
import { useAction } from '../hooks/requests.ts';
import { dugout } from '../shell/guest.ts';
import { IconButton } from '../ui/Button.tsx';
import { ConfirmDialog } from '../ui/Confirm.tsx';
import { Crest } from '../ui/Crest.tsx';
import { localTimeOf, shortTimeOf } from '../ui/local-time.ts';
import { Problem } from '../ui/States.tsx';
import { useLeague } from './scene.tsx';
import '../chat/chat.css';
import './board.css';

/** A shorter board is known to be whole. */
const MAY_HAVE_EARLIER_FROM = 20;

interface PostProps {
  line: ChatLine;
  /** It was fetched with many others, which a screen reader must not read out as news. */
  isEarlier: boolean;
  onRemoved: () => void;
}

function Post({ line, isEarlier, onRemoved }: PostProps): ReactElement {
  const { league, myId, organising } = useLeague();
  const [asking, setAsking] = useState(false);
  const { id, from, text } = line;
  const club = league.clubs.find(({ manager }) => manager?.id === from.id);
  const remove = (): Promise<void> =>
    sendRepeatable(() => dugout.call('DELETE /api/leagues/:id/board/:line', { id: league.id, line: String(id) })).then(
      onRemoved,
    );
  return (
    <div className="board-post" aria-live={isEarlier ? 'off' : undefined}>
      {club ? <Crest club={club} size={24} /> : <span />}
      <p>
        <b className="clip">{nameOf(from)}</b>{' '}
        <time className="soft" dateTime={new Date(id).toISOString()} title={localTimeOf(id)}>
          {shortTimeOf(id)}
        </time>{' '}
        <bdi>{text}</bdi>
      </p>
      {(organising || from.id === myId) && (
        <IconButton
          size="small"
          icon={Trash2}
          label={t('remove.label', { name: nameOf(from) })}
          onClick={() => setAsking(true)}
        />
      )}
      {asking && (
        <ConfirmDialog
          label={t('remove')}
          warning={t('remove.warning', { text })}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

/** The group's lasting messages. The room carries the latest, and earlier ones are fetched on request. */
export function Board(): ReactElement {
  const { league, live, chat, mine, organising } = useLeague();
  const { busy, problem, run } = useAction();
  const [earlier, setEarlier] = useState<{ lines: ChatLine[]; more: boolean }>({ lines: [], more: true });
  const lines = [...earlier.lines.filter(({ id }) => id < (chat[0]?.id ?? Number.POSITIVE_INFINITY)), ...chat];

  async function loadEarlier(): Promise<void> {
    const page = await dugout.call('GET /api/leagues/:id/board', {
      id: league.id,
      query: { before: String(lines[0].id) },
    });
    setEarlier({ lines: [...page.lines, ...lines], more: page.next !== null });
  }

  const forget = (id: number): void =>
    setEarlier((known) => ({ ...known, lines: known.lines.filter((line) => line.id !== id) }));
  return (
    <section className="card side-card board">
      <h2 className="eyebrow">{t('title')}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must reach it. */}
      <div className="chat-lines" role="log" aria-label={t('title')} tabIndex={0}>
        <div>
          {lines.length === 0 && <p className="soft">{t('empty')}</p>}
          {earlier.more && lines.length >= MAY_HAVE_EARLIER_FROM && (
            <button type="button" className="text-link soft" aria-busy={busy} onClick={() => run(loadEarlier)}>
              {t('earlier')}
            </button>
          )}
          <Problem>{problem}</Problem>
          {lines.map((line) => (
            <Post key={line.id} line={line} isEarlier={!chat.includes(line)} onRemoved={() => forget(line.id)} />
          ))}
        </div>
      </div>
      {mine || organising ? <Composer live={live} /> : <p className="soft">{t('membersOnly')}</p>}
    </section>
  );
}
