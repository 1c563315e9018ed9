import { SendHorizontal, VolumeX } from 'lucide-react';
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react';
import { t } from '../../shared/languages/en/chat.ts';
import { MAX_CHAT_LENGTH } from '../../shared/protocol/limits.ts';
import { nameOf } from '../../shared/protocol/manager-name.ts';
import type { ChatLine } from '../connection/index.ts';
import { chatMuted, mutedPeople } from '../hooks/preferences.ts';
import { useAction } from '../hooks/requests.ts';
import { useStore } from '../hooks/store.ts';
import { becomeGuest, profile, token } from '../shell/guest.ts';
import { NameField, nameIn } from '../shell/NameField.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { Problem } from '../ui/States.tsx';
import { Switch } from '../ui/Switch.tsx';
import { useHeard, useUnread } from './heard.ts';
import { type ChatConnection, Reactions } from './Reactions.tsx';

function Line({ line: { from, side, text } }: { line: ChatLine }): ReactElement {
  const own = useStore(profile)?.id === from.id;
  return (
    <div className="chat-line" data-side={side}>
      <p>
        <b className="clip">{nameOf(from)}</b> {side && <span className="chip">{t('manager')}</span>} <bdi>{text}</bdi>
      </p>
      {!own && (
        <IconButton
          size="small"
          icon={VolumeX}
          label={t('mute', { name: nameOf(from) })}
          onClick={() => mutedPeople.set([...mutedPeople.get(), from.id])}
        />
      )}
    </div>
  );
}

export function Composer({ live }: { live: ChatConnection }): ReactElement {
  const known = useStore(token) !== null;
  const [text, setText] = useState('');
  const { busy, problem, run } = useAction();
  const field = useRef<HTMLInputElement>(null);

  // The field for a name gives way to this one, and what is typed next must not be taken for shortcuts.
  const naming = useRef(false);
  useLayoutEffect(() => {
    if (known && naming.current) field.current?.focus();
  }, [known]);

  async function say(): Promise<void> {
    await live.say(text);
    // Whatever has been typed since is the start of the next line.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  }

  return (
    <>
      <Problem>{problem}</Problem>
      <form
        className="with-button"
        onSubmit={(event) => {
          event.preventDefault();
          naming.current = !known;
          if (!known) run(() => becomeGuest(nameIn(event.currentTarget)));
          else if (text.trim()) run(say);
        }}
      >
        {known ? (
          <>
            <input
              ref={field}
              aria-label={t('message')}
              placeholder={t('placeholder')}
              autoComplete="off"
              enterKeyHint="send"
              maxLength={MAX_CHAT_LENGTH}
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
            <IconButton type="submit" tone="primary" icon={SendHorizontal} label={t('send')} aria-busy={busy} />
          </>
        ) : (
          <>
            <NameField label={t('name')} />
            <Button type="submit" disabled={busy}>
              {t('join')}
            </Button>
          </>
        )}
      </form>
    </>
  );
}

export function Chat({ live, lines }: { live: ChatConnection; lines: ChatLine[] }): ReactElement {
  const muted = useStore(chatMuted);
  const people = useStore(mutedPeople);
  const heard = useHeard(lines);
  return (
    <div className="chat">
      <div className="row spread soft">
        <Switch checked={muted} onChange={chatMuted.set}>
          {t('muteAll')}
        </Switch>
        {people.length > 0 && (
          <button type="button" className="text-link" onClick={() => mutedPeople.set([])}>
            {t('unmute', { count: people.length })}
          </button>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must reach it. */}
      <div className="chat-lines" role="log" aria-label={t('title')} tabIndex={0}>
        <div>
          {heard.length === 0 && <p className="soft">{muted ? t('muted') : t('empty')}</p>}
          {heard.map((line) => (
            <Line key={line.id} line={line} />
          ))}
        </div>
      </div>
      <Reactions live={live} />
      <Composer live={live} />
    </div>
  );
}

export function ChatCard(props: { live: ChatConnection; lines: ChatLine[] }): ReactElement {
  // What is read here must not count as unread on the next screen.
  useUnread(props.lines, true);
  return (
    <section className="card">
      <h2>{t('title')}</h2>
      <Chat {...props} />
    </section>
  );
}
