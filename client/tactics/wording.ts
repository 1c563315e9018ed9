import type {
  Change,
  Plan,
  ShapeChange,
  StandingOrder,
  Substitution,
  TeamCommand,
} from '../../shared/protocol/tactics.ts';
import { IN_GOAL } from '../../shared/tactics/formations.ts';
import { LEVERS } from '../../shared/tactics/levers.ts';
import { PHASES, type Phase } from '../../shared/tactics/role.ts';
import { roleById } from '../../shared/tactics/roles.ts';
import { shortName } from '../../shared/view/commentary.ts';
import type { Topic } from './edits.ts';

type Named = readonly { id: string; name: string }[];

/** One part of a change, in words. */
export interface Item {
  topic: Topic;
  text: string;
  substitution?: Substitution;
}

export const PHASE_NAMES: Record<Phase, string> = { withBall: 'With the ball', withoutBall: 'Without the ball' };
export const DUTY_NAMES = { corners: 'Corners', freeKicks: 'Free kicks', penalties: 'Penalties' } as const;
export const DUTIES = Object.keys(DUTY_NAMES) as (keyof typeof DUTY_NAMES)[];
const SCORE_WORDS = { leading: 'we lead', level: 'it is level', trailing: 'we are behind' } as const;
const RED_CARD_WORDS = { ours: 'we have had a player sent off', theirs: 'they have had a player sent off' } as const;

function shapeWords(phase: Phase, shape: ShapeChange, squad: Named, before?: Plan): string {
  const { formation, players = [], roles = [] } = shape;
  const was = before?.[phase];
  if (was?.formation === formation) {
    const moved = players.filter((id, slot) => id !== was.players[slot]).map((id) => shortName(squad, id));
    const recast = roles.flatMap((role, slot) => (role === was.roles[slot] ? [] : slot));
    if (moved.length === 2 && recast.length === 0) return `${moved[0]} and ${moved[1]} swap`;
    if (moved.length === 0 && recast.length === 1)
      return `${shortName(squad, players[recast[0]])}: ${roleById(phase, roles[recast[0]])?.name}`;
    return moved.length > 0 ? 'New positions' : 'New roles';
  }
  return formation;
}

function shapeItems(change: Change, squad: Named, before?: Plan): Item[] {
  const words = PHASES.map((phase) => change[phase] && shapeWords(phase, change[phase], squad, before));
  const keeper = change.withBall?.players?.[IN_GOAL];
  const was = before?.withBall.players;
  const moved = change.withBall?.players?.filter((id, slot) => id !== was?.[slot]);
  if (keeper && was && keeper !== was[IN_GOAL] && moved?.length === 2 && words[0] === words[1])
    return [{ topic: 'shapes', text: `${shortName(squad, keeper)} goes in goal` }];
  if (words[0] && words[0] === words[1]) return [{ topic: 'shapes', text: `${words[0]} in both shapes` }];
  return PHASES.flatMap((phase, index) =>
    words[index] ? { topic: 'shapes', text: `${words[index]} ${PHASE_NAMES[phase].toLowerCase()}` } : [],
  );
}

/** Given the plan as it is after the substitutions, this can say what changed within a shape. */
export function itemsOf(change: Change, squad: Named, before?: Plan): Item[] {
  const items: Item[] = (change.substitutions ?? []).map((substitution) => ({
    topic: 'substitutions',
    text: `${shortName(squad, substitution.on)} on for ${shortName(squad, substitution.off)}`,
    substitution,
  }));
  items.push(...shapeItems(change, squad, before));
  const add = (topic: Topic, text: string): number => items.push({ topic, text });
  for (const { id, name, settings } of LEVERS) {
    const setting = change.levers?.[id];
    if (setting !== undefined) add(id, `${name}: ${settings[setting + 2]}`);
  }
  if (change.lane !== undefined) add('lane', change.lane ? `Attack down the ${change.lane}` : 'Attack in every lane');
  if (change.cover !== undefined) add('cover', change.cover ? `Cover the ${change.cover}` : 'Cover every lane alike');
  for (const duty of DUTIES) {
    const taker = change.takers?.[duty];
    if (taker !== undefined)
      add('takers', `${DUTY_NAMES[duty]}: ${taker ? shortName(squad, taker) : 'best available'}`);
  }
  if (change.takers?.shootout) add('takers', 'New shoot-out order');
  if (change.orders) add('orders', `Standing orders: ${change.orders.length || 'none'}`);
  return items;
}

/** A command as phrases, such as "Silva on for Berg" and "Tempo: Quick". */
export function describeChange(command: TeamCommand, squad: Named): string[] {
  if (command.type === 'play-on') return ['Play on with no change'];
  if (command.type === 'concede') return ['Concede the match'];
  const change = command.type === 'substitute' ? { substitutions: [command] } : command;
  return itemsOf(change, squad).map((item) => item.text);
}

export function describeCondition({ fromMinute, score, redCard }: StandingOrder['when']): string {
  const conditions = [score && SCORE_WORDS[score], redCard && RED_CARD_WORDS[redCard]].filter(Boolean).join(' and ');
  if (!fromMinute) return conditions ? `If ${conditions}` : 'At once';
  return conditions ? `From ${fromMinute}’, if ${conditions}` : `At ${fromMinute}’`;
}

export function describeOrder({ make }: StandingOrder, squad: Named): string {
  return describeChange({ type: 'change', ...make }, squad).join(' · ');
}
