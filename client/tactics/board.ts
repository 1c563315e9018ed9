import type { Absentee } from '../../shared/cup/carry-over.ts';
import type { Model } from '../../shared/engine/setup.ts';
import { t } from '../../shared/languages/en/tactics.ts';
import type { ScoutedMatch } from '../../shared/protocol/scout.ts';
import { lineOf, type Player, skillOf } from '../../shared/squad/player.ts';
import { positionName } from '../../shared/squad/position-names.ts';
import { classicLineOf, type Familiarity, familiarityOf, type Position } from '../../shared/squad/positions.ts';
import { type Standout, standoutOf } from '../../shared/squad/standouts.ts';
import { roleFit, travelOf } from '../../shared/tactics/fit.ts';
import { FORMATIONS, IN_GOAL, type Slot } from '../../shared/tactics/formations.ts';
import { PHASES } from '../../shared/tactics/role.ts';
import { type Phase, type Role, roleAt, type Spot } from '../../shared/tactics/roles.ts';
import { stationsOf } from '../../shared/tactics/stations.ts';
import type { Desk } from '../../shared/view/desk.ts';
import type { ReportedPlayer, ReportedTeam } from '../../shared/view/report-types.ts';
import { shortName } from '../../shared/view/short-name.ts';
import type { Draft } from './draft.ts';
import type { Edit } from './edits.ts';

/** What can be seen of the other side. Before kick-off nobody knows who will play, so it names no players. */
export type SeenShapes = Record<Phase, ScoutedMatch[Phase] & { players?: string[] }>;

/** What every part of the tactics board works from. */
export interface Board {
  model: Model;
  squad: readonly Player[];
  absentees: readonly Absentee[];
  desk: Desk;
  draft: Draft;
  /** The shape on show. */
  phase: Phase;
  /** The side's players in the match so far. */
  figures: readonly ReportedPlayer[];
  opponent: ReportedTeam;
  /** The shapes that ours are set against: theirs as they stand, or before kick-off a guess at them. */
  against: SeenShapes | null;
  make: (...edits: Edit[]) => boolean;
}

/** A slot of the shape on show, and who is in it. */
export interface Place {
  player: Player;
  slot: Slot;
  role: Role;
  /** Where his role and the levers put him. */
  station: Spot;
  /** Why the slot stands empty. */
  vacated: 'injured' | 'sentOff' | null;
}

/** In pitch percent. Two ordinary shapes ask less than this of everyone. */
const LONG_TRAVEL = 36;

export function playerOf({ squad }: Pick<Board, 'squad'>, id: string): Player {
  return squad.find((player) => player.id === id) as Player;
}

export function figuresOf({ figures }: Board, id: string): ReportedPlayer | undefined {
  return figures.find((player) => player.id === id);
}

export function standoutIn(board: Board, id: string): Standout | null {
  const listed = figuresOf(board, id);
  return listed ? standoutOf(listed, board.figures) : null;
}

/** Only the full model tires players. Before kick-off, fitness matters only if tiredness was carried over. */
export function showsFitness({ model, desk, figures }: Board): boolean {
  return model === 'possession' && (!desk.beforeKickOff || figures.some(({ fitness }) => fitness < 100));
}

/** Why a player's slot stands empty, if it does. */
export function vacancyOf({ desk }: Board, id: string): Place['vacated'] {
  return desk.injured.includes(id) ? 'injured' : desk.sentOff.includes(id) ? 'sentOff' : null;
}

export function placesOf(board: Board, phase: Phase = board.phase): Place[] {
  const { draft } = board;
  const { formation, players, roles } = draft.plan[phase];
  const stations = stationsOf(phase, draft.plan[phase], draft.plan.levers);
  return FORMATIONS[formation].map((slot, index) => {
    const id = players[index];
    const role = roleAt(phase, slot.position, roles[index]);
    return {
      player: playerOf(board, id),
      slot,
      role,
      station: board.model === 'possession' ? stations[index] : slot,
      vacated: vacancyOf(board, id),
    };
  });
}

/** Those on the pitch, from the goalkeeper forwards. */
export function playingOf(board: Board): Player[] {
  return placesOf(board, 'withBall').flatMap(({ player, vacated }) => (vacated ? [] : player));
}

/** How good a player would be in a place: out of 20 for the role, or the classic models' skill out of 10. */
export function fitFor({ model, phase }: Board, player: Player, { slot, role }: Place): number {
  return model === 'possession' ? roleFit(player, phase, role.id, slot.position) : skillOf(player);
}

/** As far as the model cares. */
function familiarityIn(model: Model, player: Player, position: Position): Familiarity {
  const familiarity = familiarityOf(player.positions, position);
  if (model === 'possession') return familiarity;
  return model === 'sums' || familiarity === 'natural' || lineOf(player) === classicLineOf(position)
    ? 'natural'
    : 'awkward';
}

export function toneFor({ model }: Board, player: Player, { slot }: Place): '' | 'warn' | 'bad' {
  return ({ natural: '', near: 'warn', awkward: 'bad' } as const)[familiarityIn(model, player, slot.position)];
}

function goalIsEmpty(board: Board): boolean {
  return board.model !== 'sums' && placesOf(board)[IN_GOAL].vacated === 'sentOff';
}

/** Where a substitute for a place would play: a goalkeeper goes into an empty goal, whoever makes way. */
export function destinationOf(board: Board, player: Player, place: Place): Place {
  return goalIsEmpty(board) && lineOf(player) === 'GK' ? placesOf(board)[IN_GOAL] : place;
}

/**
 * The substitutes, with the best for a place first, or the goalkeepers if one has been sent off. Anyone whom the draft
 * takes off is left out: offering him for another place would quietly undo that.
 */
export function replacementsFor(board: Board, place: Place): Player[] {
  const misplaced = (player: Player): boolean => board.model === 'lines' && toneFor(board, player, place) === 'bad';
  const worth = (player: Player): number => {
    const destination = destinationOf(board, player, place);
    return fitFor(board, player, destination) + (destination !== place ? 20 : misplaced(player) ? -10 : 0);
  };
  return board.draft.bench
    .filter((id) => board.desk.bench.includes(id))
    .map((id) => playerOf(board, id))
    .sort((a, b) => worth(b) - worth(a));
}

export interface Warning {
  player: string;
  text: string;
}

export function warningsOf(board: Board): Warning[] {
  const full = board.model === 'possession';
  const warnings = playingOf(board).flatMap((player) => {
    const name = shortName(board.squad, player.id);
    const awkward = (full ? PHASES : PHASES.slice(0, 1))
      .map((phase) => board.draft.plan[phase])
      .map(({ formation, players }) => FORMATIONS[formation][players.indexOf(player.id)].position)
      .filter((position) => familiarityIn(board.model, player, position) === 'awkward');
    const texts = [...new Set(awkward)].map((position) =>
      t('warning.position', { name, position: positionName(position).toLowerCase() }),
    );
    if (full && travelOf(board.draft.plan, player.id) > LONG_TRAVEL) texts.push(t('warning.travel', { name }));
    return texts.map((text) => ({ player: player.id, text }));
  });
  if (!goalIsEmpty(board)) return warnings;
  const text = t('warning.emptyGoal');
  return [{ player: board.draft.plan.withBall.players[IN_GOAL], text }, ...warnings];
}

/**
 * What putting one player on another means, or null for two substitutes. The shape without the ball follows a swap
 * made with it, so a manager who never looks at the second shape still has a sound one.
 */
export function exchangeOf({ draft, phase }: Pick<Board, 'draft' | 'phase'>, one: string, other: string): Edit | null {
  const { players } = draft.plan.withBall;
  const [off, on] = players.includes(one) ? [one, other] : [other, one];
  if (one === other || !players.includes(off)) return null;
  if (!players.includes(on)) return { kind: 'substitute', off, on };
  return { kind: 'swap', phases: phase === 'withBall' ? PHASES : [phase], players: [one, other] };
}
