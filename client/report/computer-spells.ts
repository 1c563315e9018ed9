import { nearestStyle } from '../../shared/engine/computer/styles.ts';
import type { PlayedPlan } from '../../shared/protocol/plans.ts';
import { LEVER_IDS, type Levers } from '../../shared/tactics/levers.ts';
import { PRESETS, type Preset } from '../../shared/tactics/presets.ts';
import { PHASES } from '../../shared/tactics/role.ts';
import { applyCommand, type KnownPlan } from './plan-changes.ts';

/** A part of the match in which the computer kept to one kind of game and one pair of formations. */
export interface Spell {
  /** The change that began it, or null for kick-off. */
  from: PlayedPlan['changes'][number] | null;
  plan: KnownPlan;
  /** The game plan that its levers were most like, or null if they were like none. */
  preset: Preset | null;
  /** The same for the manager's, in the middle of the spell. */
  faced: Preset | null;
}

/** Levers further than this from a game plan's, in steps, are not that game plan. */
const MOST_STEPS = 3;
/** Mentality follows the score, so it says nothing of a side's game. */
const STYLE_LEVERS = LEVER_IDS.filter((id) => id !== 'mentality');
const LAST_TICK = 90;

function planAt({ start, changes }: PlayedPlan, tick: number): KnownPlan {
  return changes
    .filter((change) => change.tick <= tick)
    .reduce<KnownPlan>((plan, { command }) => applyCommand(plan, command, [], []).plan, start);
}

function likeness({ levers }: KnownPlan): Preset | null {
  const { opening } = nearestStyle(levers);
  const steps = STYLE_LEVERS.reduce((sum, id) => sum + Math.abs(levers[id] - opening.levers[id]), 0);
  return steps <= MOST_STEPS ? opening : null;
}

export function spellsOf(computer: PlayedPlan, manager: PlayedPlan): Spell[] {
  const spells: Omit<Spell, 'faced'>[] = [];
  for (const from of [null, ...computer.changes]) {
    const plan = planAt(computer, from?.tick ?? -1);
    const preset = likeness(plan);
    const last = spells.at(-1);
    const same =
      last && last.preset === preset && PHASES.every((phase) => last.plan[phase].formation === plan[phase].formation);
    if (!same) spells.push({ from, plan, preset });
  }
  return spells.map((spell, index) => {
    const start = spell.from?.tick ?? 0;
    const end = spells[index + 1]?.from?.tick ?? Math.max(start, LAST_TICK);
    return { ...spell, faced: likeness(planAt(manager, (start + end) / 2)) };
  });
}

/** The levers, other than mentality, that are set differently in a spell from the one before. */
export function leversMoved({ plan: before }: Spell, { plan }: Spell): Partial<Levers> {
  const moved = STYLE_LEVERS.filter((id) => plan.levers[id] !== before.levers[id]);
  return Object.fromEntries(moved.map((id) => [id, plan.levers[id]]));
}

export function answerTo({ id }: Preset): Preset {
  return PRESETS.find(({ beats }) => beats === id) as Preset;
}

export function readingOf(preset: Preset, faced: Preset | null): 'answered' | 'played' | 'neither' {
  return faced?.beats === preset.id ? 'answered' : preset.beats === faced?.id ? 'played' : 'neither';
}
