import { type ReactElement, useState } from 'react';
import type { StandingOrder, Substitution } from '../../shared/protocol/tactics.ts';
import { FORMATION_IDS } from '../../shared/tactics/formations.ts';
import { LANES } from '../../shared/tactics/lanes.ts';
import { LEVERS } from '../../shared/tactics/levers.ts';
import { PHASES } from '../../shared/tactics/role.ts';
import { Button } from '../ui/Button.tsx';
import { Segmented } from '../ui/Segmented.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { type Board, playerOf, playingOf } from './board.ts';
import { Select } from './Select.tsx';
import { describeCondition, describeOrder, PHASE_NAMES } from './wording.ts';

const NO_CHANGE = 'No change';
const MINUTES = Array.from({ length: 120 }, (_, index) => ({ value: index + 1, label: `${index + 1}’` }));
const SCORES = [
  { value: null, label: 'Any' },
  { value: 'leading', label: 'Leading' },
  { value: 'level', label: 'Level' },
  { value: 'trailing', label: 'Behind' },
] as const;
const RED_CARDS = [
  { value: null, label: 'Any' },
  { value: 'ours', label: 'One of ours' },
  { value: 'theirs', label: 'One of theirs' },
] as const;
const FORMATION_OPTIONS = FORMATION_IDS.map((value) => ({ value, label: value }));
const LANE_OPTIONS = LANES.map((value) => ({ value, label: `Our ${value}` }));

/** Leaves out what is not set, as the order will once it has been to the server and back. */
function given<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

interface OrderEditorProps {
  board: Board;
  start: StandingOrder;
  onKeep: (order: StandingOrder) => void;
  onClose: () => void;
}

export function OrderEditor({ board, start, onKeep, onClose }: OrderEditorProps): ReactElement {
  const [when, setWhen] = useState(start.when);
  const [make, setMake] = useState(start.make);
  const [first, ...others] = start.make.substitutions ?? [];
  const [{ off, on }, setSubstitution] = useState<Partial<Substitution>>(first ?? {});
  const substitutions = off && on ? [{ off, on }, ...others] : others;
  const levers = given(make.levers ?? {});
  const order: StandingOrder = {
    when: given(when),
    make: given({
      ...make,
      levers: Object.keys(levers).length > 0 ? levers : undefined,
      substitutions: substitutions.length > 0 ? substitutions : undefined,
    }),
  };
  const named = (id: string): { value: string; label: string } => {
    const player = playerOf(board, id);
    return { value: id, label: `${player.name} (${player.positions[0]})` };
  };

  function missing(): string | null {
    if (Object.keys(order.when).length === 0) return 'Choose a minute, a score or a red card.';
    if (Boolean(off) !== Boolean(on)) return 'A substitution needs both players.';
    return Object.keys(order.make).length === 0 ? 'Choose something to change.' : null;
  }

  return (
    <Sheet title="Standing order" onClose={onClose}>
      <Select
        label="From minute"
        none="Any time"
        options={MINUTES}
        value={when.fromMinute}
        onChange={(fromMinute) => setWhen({ ...when, fromMinute })}
      />
      <Segmented
        label="Score"
        options={SCORES}
        value={when.score ?? null}
        onChange={(score) => setWhen({ ...when, score: score ?? undefined })}
      />
      <Segmented
        label="Red card"
        options={RED_CARDS}
        value={when.redCard ?? null}
        onChange={(redCard) => setWhen({ ...when, redCard: redCard ?? undefined })}
      />
      <div className="tactics-fields">
        <Select
          label="Take off"
          none="Nobody"
          options={playingOf(board).map(({ id }) => named(id))}
          value={off}
          onChange={(id) => setSubstitution({ off: id, on })}
        />
        <Select
          label="Bring on"
          none="Nobody"
          options={board.draft.bench.map(named)}
          value={on}
          onChange={(id) => setSubstitution({ off, on: id })}
        />
        {PHASES.map((phase) => (
          <Select
            key={phase}
            label={PHASE_NAMES[phase]}
            none={NO_CHANGE}
            options={FORMATION_OPTIONS}
            value={make[phase]?.formation}
            onChange={(formation) => setMake({ ...make, [phase]: formation && { formation } })}
          />
        ))}
        <Select
          label="Attack down"
          none={NO_CHANGE}
          options={LANE_OPTIONS}
          value={make.lane}
          onChange={(lane) => setMake({ ...make, lane })}
        />
        <Select
          label="Cover"
          none={NO_CHANGE}
          options={LANE_OPTIONS}
          value={make.cover}
          onChange={(cover) => setMake({ ...make, cover })}
        />
        {LEVERS.map(({ id, name, settings }) => (
          <Select
            key={id}
            label={name}
            none={NO_CHANGE}
            options={settings.map((label, index) => ({ value: index - 2, label }))}
            value={levers[id]}
            onChange={(setting) => setMake({ ...make, levers: { ...levers, [id]: setting } })}
          />
        ))}
      </div>
      <div className="tactics-order-foot">
        <p className="soft" role="status">
          {missing() ?? `${describeCondition(order.when)}: ${describeOrder(order, board.squad)}`}
        </p>
        <Button tone="primary" disabled={missing() !== null} onClick={() => onKeep(order)}>
          Keep order
        </Button>
      </div>
    </Sheet>
  );
}
