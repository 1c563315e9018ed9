import { type CSSProperties, type ReactElement, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { Absentee } from '../../shared/cup/carry-over.ts';
import type { Kit } from '../../shared/drawings/kits.ts';
import type { Notice } from '../../shared/engine/notices.ts';
import { indexOfSide, type Pair, type Side } from '../../shared/engine/sides.ts';
import { t } from '../../shared/languages/en/tactics.ts';
import type { PendingCommand } from '../../shared/protocol/room.ts';
import type { Player } from '../../shared/squad/player.ts';
import type { FormationId } from '../../shared/tactics/formations.ts';
import type { Phase } from '../../shared/tactics/role.ts';
import type { Desk } from '../../shared/view/desk.ts';
import { opponentOf } from '../../shared/view/opponent.ts';
import type { Report } from '../../shared/view/report-types.ts';
import { penaltiesAreNext } from '../broadcast/scoreline.ts';
import { keeperKits } from '../pitch/strips.ts';
import { type Tab, Tabs } from '../ui/Tabs.tsx';
import { Allowance } from './Allowance.tsx';
import { type Board, exchangeOf, type SeenShapes } from './board.ts';
import { useBoardFocus } from './board-focus.ts';
import { DraftBar } from './DraftBar.tsx';
import { Lineup } from './Lineup.tsx';
import { Orders } from './Orders.tsx';
import { PickedPlayer } from './PickedPlayer.tsx';
import { History, LatestSteps, stepsOf } from './Progress.tsx';
import { SavedPlans, type SavedPlansProps } from './SavedPlans.tsx';
import { StylePanel } from './StylePanel.tsx';
import { ShootoutOrder, Takers } from './Takers.tsx';
import { useAutoConfirm } from './use-auto-confirm.ts';
import { type Send, type Unconfirmed, useDraft, useUnconfirmed } from './use-draft.ts';
import './tactics-board.css';

export interface TacticsBoardProps extends SavedPlansProps {
  squad: readonly Player[];
  desk: Desk;
  absentees: readonly Absentee[];
  kits: Pair<Kit>;
  report: Report;
  side: Side;
  /** How the scout expects the opponent to start. */
  expected: SeenShapes | null;
  pending: readonly PendingCommand[];
  notices: readonly Notice[];
  onCommand: Send;
  /** A counter: whenever it goes up, the board takes the focus. */
  focusRequests?: number;
  /** From this time, by `Date.now()`, changes are confirmed without asking. */
  confirmAt?: number | null;
  onUnconfirmed?: (unconfirmed: Unconfirmed | null) => void;
}

type TabId = 'team' | 'style' | 'takers' | 'orders' | 'saved';

/** From here the team stands beside the other panels, and needs no tab. */
const WIDE_PX = 760;

/** Keep it mounted while it is out of sight: it holds the unconfirmed draft. */
export function TacticsBoard(props: TacticsBoardProps): ReactElement {
  const { squad, absentees, kits, report, side, pending, notices, focusRequests, confirmAt = null, expected } = props;
  const { model } = report;
  const opponent = opponentOf(report, side);
  const drafting = useDraft(props.desk, squad, opponent.players, props.onCommand);
  const { desk, draft } = drafting;
  useUnconfirmed(drafting, props.onUnconfirmed);
  useAutoConfirm(drafting, confirmAt);
  const root = useRef<HTMLDivElement>(null);
  const [wide, setWide] = useState(false);
  const [tab, setTab] = useState<TabId>('team');
  const [phase, setPhase] = useState<Phase>('withBall');
  const [tapped, setTapped] = useState<string | null>(null);
  const [supposed, setSupposed] = useState<FormationId>();
  const kit = kits[indexOfSide(side)];
  const keeper = useMemo(() => keeperKits(kits), [kits])[indexOfSide(side)];
  const onlyKicksLeft = penaltiesAreNext(report);

  useLayoutEffect(() => {
    // Hidden, it has no width, and stays as it was.
    const measure = (width: number): void => setWide((was) => (width > 0 ? width >= WIDE_PX : was));
    // A new layout changes the height that is observed. Within the callback, a browser reports that as a loop.
    const sizes = new ResizeObserver(([entry]) => requestAnimationFrame(() => measure(entry.contentRect.width)));
    measure(root.current?.clientWidth ?? 0);
    if (root.current) sizes.observe(root.current);
    return () => sizes.disconnect();
  }, []);

  const { cause, player: lost } = props.desk.decision ?? {};
  useEffect(() => {
    if (!lost) return;
    setTab('team');
    setTapped(cause === 'injury' ? lost : null);
    return () => setTapped((id) => (id === lost ? null : id));
  }, [cause, lost]);

  const figures = report.teams[indexOfSide(side)].players;
  const guessed = supposed ? { withBall: { formation: supposed }, withoutBall: { formation: supposed } } : expected;
  const against = opponent.shapes ?? guessed;
  const board: Board = { model, squad, absentees, desk, draft, phase, figures, opponent, against, make: drafting.make };
  const picked = [...draft.plan.withBall.players, ...draft.bench].find((id) => id === tapped) ?? null;
  const focus = useBoardFocus(root, { focusRequests, picked, putBack: () => setTapped(null) });
  const steps = desk.beforeKickOff ? [] : stepsOf(pending, notices, board, drafting);

  function exchange(one: string, other: string): void {
    const edit = exchangeOf(board, one, other);
    if (edit && drafting.make(edit) && edit.kind === 'substitute') focus.follow(edit.on);
    setTapped(null);
  }

  function pick(id: string): void {
    if (picked && exchangeOf(board, picked, id)) exchange(picked, id);
    else setTapped(id === picked ? null : id);
  }

  const lineup = (
    <Lineup
      board={board}
      picking={{ picked, pick }}
      onExchange={exchange}
      onPhase={setPhase}
      guess={{ expected, supposed, onSuppose: setSupposed }}
    />
  );
  const beside = wide && model === 'possession';
  const pickedPlayer = picked && (
    <PickedPlayer
      key={picked}
      board={board}
      id={picked}
      roomy={beside}
      onExchange={exchange}
      onClose={() => {
        focus.follow(picked);
        setTapped(null);
      }}
    />
  );
  const tabs: Tab<TabId>[] = [
    ...(beside ? [] : [{ id: 'team', label: t('tab.team') } as const]),
    { id: 'style', label: t('tab.style') },
    { id: 'takers', label: t('tab.takers') },
    { id: 'orders', label: t('tab.orders'), badge: draft.plan.orders.length },
    { id: 'saved', label: t('tab.saved') },
  ];
  const shown = beside && tab === 'team' ? 'style' : tab;
  const panels = (
    <Tabs
      label={t('title')}
      tabs={tabs}
      value={shown}
      onChange={(next) => {
        setTab(next);
        setTapped(null);
      }}
    >
      {shown === 'team' && lineup}
      {shown === 'style' && <StylePanel board={board} onPhase={setPhase} />}
      {shown === 'takers' && <Takers board={board} />}
      {shown === 'orders' && <Orders board={board} />}
      {shown === 'saved' && <SavedPlans {...props} board={board} />}
    </Tabs>
  );
  const colours = {
    '--shirt': kit.shirt,
    '--trim': kit.trim,
    '--on-shirt': kit.text,
    '--keeper': keeper.shirt,
    '--on-keeper': keeper.text,
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the controls within.
    <div ref={root} className="tactics" style={colours as CSSProperties} onKeyDown={focus.onKeyDown}>
      {!desk.beforeKickOff && !onlyKicksLeft && <Allowance board={board} />}
      {onlyKicksLeft ? (
        <ShootoutOrder board={board} />
      ) : beside ? (
        <div className="tactics-columns">
          {lineup}
          {pickedPlayer || panels}
        </div>
      ) : model === 'possession' ? (
        panels
      ) : (
        lineup
      )}
      <History steps={steps} />
      <div className="tactics-foot">
        {!beside && pickedPlayer}
        <LatestSteps steps={steps} hidden={drafting.items.length > 0 || (!beside && picked !== null)} />
        <DraftBar drafting={drafting} timed={confirmAt !== null} />
      </div>
    </div>
  );
}
