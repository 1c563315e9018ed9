import { ChartColumn, MessageCircle, Presentation, Tv, Users } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import type { Pair, Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/broadcast.ts';
import { t as pitch } from '../../shared/languages/en/pitch.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { useDrawn } from '../hooks/drawn.ts';
import { soundOn } from '../hooks/preferences.ts';
import { usePreload } from '../hooks/preload.ts';
import { useShortcuts } from '../hooks/shortcuts.ts';
import { useTitle } from '../hooks/title.ts';
import { PitchView } from '../pitch/PitchView.tsx';
import { Button } from '../ui/Button.tsx';
import { Deferred } from '../ui/Deferred.tsx';
import { Loading } from '../ui/States.tsx';
import { type Tab, Tabs } from '../ui/Tabs.tsx';
import { toast } from '../ui/Toasts.tsx';
import type { Arrangement, Panel } from './arrangement.ts';
import { Commentary } from './Commentary.tsx';
import { useKits } from './Kitted.tsx';
import { PlayersPanel, preloadPanels, StatsPanel } from './lazy-panels.ts';
import { Scoreboard } from './Scoreboard.tsx';
import { ShortcutsSheet } from './ShortcutsSheet.tsx';
import { tabTitleOf } from './scoreline.ts';
import { useSummary } from './shown.ts';
import './broadcast.css';
import './broadcast-full-screen.css';
import './strip.css';

const SECONDS_READABLE_FROM_MS = 30_000;

interface BroadcastProps {
  /** Uncut: the pitch looks a little ahead. */
  record: MatchRecord;
  report: Report;
  moment: () => number;
  paceMs: number;
  viewer: Side;
  managers: Pair<ReactNode>;
  arrangement: Arrangement;
  /** Under the scoreboard, and always in sight. */
  strip: ReactNode;
  overPitch?: ReactNode;
  underPitch: ReactNode;
  /** In sight beside every panel, where there is room. */
  advice?: ReactNode;
  /** Above the commentary. */
  lead?: ReactNode;
  tactics?: ReactNode;
  chat?: ReactNode;
  unread?: number;
  /** Changes on the tactics board that await confirming. */
  unconfirmed?: number;
  /** For the list of shortcuts: keys that the caller handles, and what each does. */
  keys: [string, string][];
}

/** The match screen, live or replayed. */
export function Broadcast(props: BroadcastProps): ReactElement {
  const { record, report, moment, paceMs, viewer, managers, advice, lead, tactics, chat } = props;
  const { columns, panel, setPanel, full, setFull } = props.arrangement;
  const roomy = columns > 1;
  const kits = useKits();
  const root = useRef<HTMLDivElement>(null);
  const [keysShown, setKeysShown] = useState(false);
  const offered: (Tab<Panel> | false)[] = [
    columns < 3 && { id: 'match', label: t('tab.match'), icon: Tv },
    Boolean(tactics) && { id: 'tactics', label: t('tab.tactics'), icon: Presentation, badge: props.unconfirmed },
    { id: 'stats', label: t('tab.stats'), icon: ChartColumn },
    { id: 'players', label: t('tab.players'), icon: Users },
    Boolean(chat) && { id: 'chat', label: t('tab.chat'), icon: MessageCircle, badge: props.unread },
  ];
  const tabs = offered.filter((tab) => tab !== false);

  // A phone needs its whole height for the match, so each panel opens with the top bar scrolled away.
  useEffect(() => {
    if (!roomy) root.current?.scrollIntoView();
  }, [roomy, panel]);

  // The focus may be in the panel that is about to go.
  function openByKey(index: number): void {
    setPanel(tabs[index].id);
    root.current?.querySelectorAll<HTMLElement>('.broadcast-panels > [role=tablist] > *')[index].focus();
  }

  function toggleSound(): void {
    soundOn.set(!soundOn.get());
    toast(soundOn.get() ? t('soundOn') : t('soundOff'));
  }

  usePreload(preloadPanels);
  useTitle(tabTitleOf(report));
  useShortcuts({
    ...Object.fromEntries(tabs.map((_, index) => [index + 1, () => openByKey(index)])),
    f: () => setFull(!full),
    m: toggleSound,
    '?': () => setKeysShown(true),
  });

  const summary = useSummary(report);
  const clock = paceMs >= SECONDS_READABLE_FROM_MS ? moment : undefined;
  const scoreboard = useDrawn(
    () => <Scoreboard report={summary} managers={managers} moment={clock} />,
    [summary, managers, clock],
  );
  const Figures = panel === 'stats' ? StatsPanel : panel === 'players' ? PlayersPanel : null;
  const figures = useDrawn(() => Figures && <Figures report={summary} viewer={viewer} />, [Figures, summary, viewer]);
  const benchButton = (
    <Button
      size="small"
      icon={Presentation}
      aria-expanded={panel !== 'match'}
      onClick={() => setPanel(panel === 'match' ? 'tactics' : 'match')}
    >
      {t('tab.tactics')}
      {props.unconfirmed ? <span className="tab-badge">{props.unconfirmed}</span> : null}
    </Button>
  );
  const feed = (
    <div className="broadcast-feed">
      {columns !== 2 && advice}
      {lead}
      <Commentary record={report} />
    </div>
  );
  return (
    <div ref={root} className="broadcast" data-panel={panel} data-columns={columns}>
      <div className="broadcast-head stage">
        {scoreboard}
        {props.strip}
      </div>
      {columns === 3 && feed}
      <section className="broadcast-picture" aria-label={t('theMatch')}>
        <h2 className="visually-hidden">{t('theMatch')}</h2>
        <PitchView
          record={record}
          moment={moment}
          paceMs={paceMs}
          kits={kits}
          viewer={viewer}
          full={full}
          onFull={setFull}
          controls={full && tactics && benchButton}
        >
          {props.overPitch}
        </PitchView>
        {props.underPitch}
      </section>
      <div className="broadcast-side">
        <Tabs label={t('panels')} className="broadcast-panels" tabs={tabs} value={panel} onChange={setPanel}>
          {panel === 'match' && feed}
          {/* Hidden rather than removed, so that a half-made change or message survives a look elsewhere. */}
          <div hidden={panel !== 'tactics'}>{tactics}</div>
          <div hidden={panel !== 'chat'} className="broadcast-chat">
            {chat}
          </div>
          {figures && <Deferred fallback={<Loading />}>{figures}</Deferred>}
        </Tabs>
        {columns === 2 && advice}
      </div>
      {keysShown && (
        <ShortcutsSheet
          keys={[
            ...tabs.map((tab, index): [string, string] => [String(index + 1), tab.label]),
            ...props.keys,
            ['F', pitch('fullScreen')],
          ]}
          onClose={() => setKeysShown(false)}
        />
      )}
    </div>
  );
}
