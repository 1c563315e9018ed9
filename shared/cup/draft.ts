import type { z } from 'zod';
import { type Refusal, refusal, refuse } from '../languages/refusal.ts';
import type { draftSchema } from '../protocol/cup-view.ts';
import { lineOf, type Player } from '../squad/player.ts';
import { POSITION_FACTS } from '../squad/positions.ts';
import { positionFit } from '../tactics/fit.ts';
import { ELEVEN } from '../tactics/formations.ts';
import { PLACES, type Place } from './pool.ts';

const MAX_DRAFT_SIZE = 16;
export const MAX_STARS = PLACES.length;
export const USUAL_STARS = 4;
export const USUAL_PICK_MS = 15_000;
/** In rating points: how much the auto-pick prefers a player who would start. */
const STARTER_EDGE = 3;

export type Draft = z.infer<typeof draftSchema>;

export function draftMisfitOf(size: number): Refusal | null {
  return size > MAX_DRAFT_SIZE ? refusal('bad-size.draft', { most: MAX_DRAFT_SIZE, size }) : null;
}

export function pickerAt({ order }: Pick<Draft, 'order'>, turn: number): string {
  const place = turn % order.length;
  return order[Math.floor(turn / order.length) % 2 === 0 ? place : order.length - 1 - place];
}

/** Null once every pick is made. */
export function onTheClock(draft: Draft): string | null {
  return draft.picks.length < draft.stars * draft.order.length ? pickerAt(draft, draft.picks.length) : null;
}

export function pickedBy(draft: Draft, pool: readonly Player[], entrant: string): Player[] {
  return draft.picks
    .filter((_, turn) => pickerAt(draft, turn) === entrant)
    .map((id) => pool.find((player) => player.id === id) as Player);
}

/** The first open place in the player's own position, else in his unit, else in his line. */
function placeFor(player: Player, open: readonly Place[]): Place | undefined {
  const [position] = player.positions;
  const inLine = open.filter(({ line }) => line === lineOf(player));
  return (
    inLine.find(({ positions }) => positions[0] === position) ??
    inLine.find(({ positions }) => POSITION_FACTS[positions[0]].unit === POSITION_FACTS[position].unit) ??
    inLine.at(-1)
  );
}

function placed(players: readonly Player[]): Map<Place, Player> {
  const filled = new Map<Place, Player>();
  for (const player of players) filled.set(placeFor(player, openIn(filled)) as Place, player);
  return filled;
}

function openIn(filled: ReadonlyMap<Place, Player>): Place[] {
  return PLACES.filter((place) => !filled.has(place));
}

/** Nobody may take more of a line than a squad holds. The pool has that many for all, so every squad ends up legal. */
export function pickable(draft: Draft, pool: readonly Player[], entrant: string): Player[] {
  const lines = new Set(openIn(placed(pickedBy(draft, pool, entrant))).map(({ line }) => line));
  return pool.filter((player) => lines.has(lineOf(player)) && !draft.picks.includes(player.id));
}

function bestOf(players: readonly Player[], worth: (player: Player) => number): Player {
  const worths = players.map(worth);
  return players[worths.indexOf(Math.max(...worths))];
}

export function autoPick(draft: Draft, pool: readonly Player[], entrant: string): Player {
  const open = openIn(placed(pickedBy(draft, pool, entrant)));
  return bestOf(pickable(draft, pool, entrant), (player) => {
    const place = placeFor(player, open) as Place;
    return positionFit(player, place.positions[0]) + (PLACES.indexOf(place) < ELEVEN ? STARTER_EDGE : 0);
  });
}

/** The pick of whoever is on the clock: `playerId`, or else the auto-pick. */
export function withPick<Open extends Draft>(draft: Open, pool: readonly Player[], playerId?: string): Open {
  const picker = onTheClock(draft) as string;
  if (playerId !== undefined && !pickable(draft, pool, picker).some(({ id }) => id === playerId)) {
    if (draft.picks.includes(playerId)) throw refuse('taken.draft-player');
    if (!pool.some(({ id }) => id === playerId)) throw refuse('no-such-player');
    throw refuse('line-full');
  }
  return { ...draft, picks: [...draft.picks, playerId ?? autoPick(draft, pool, picker).id] };
}

/** Throws unless it is the entrant's turn, or they have made this pick already. `turn` keeps a late pick out of the next. */
export function checkTurn(
  draft: Draft | null,
  isOpen: boolean,
  { entrant, playerId, turn }: { entrant: string; playerId: string; turn?: number },
): 'made' | 'to-make' {
  const madeIn = draft?.picks.indexOf(playerId) ?? -1;
  if (draft && madeIn >= 0 && pickerAt(draft, madeIn) === entrant) return 'made';
  if (!draft || !isOpen) throw refuse('no-draft');
  if (onTheClock(draft) !== entrant) throw refuse('not-your-turn');
  if (turn !== undefined && turn !== draft.picks.length) throw refuse('not-your-turn.over');
  return 'to-make';
}

/** Fills every squad, place by place. Whoever has had the worst of the deal so far gets the best that is left. */
export function dealSquads(draft: Draft, pool: readonly Player[]): Map<string, Player[]> {
  const left = new Set(pool.filter(({ id }) => !draft.picks.includes(id)));
  const hands = draft.order.map((entrant) => ({ entrant, filled: placed(pickedBy(draft, pool, entrant)), luck: 0 }));
  for (const place of PLACES) {
    const worth = (player: Player): number => positionFit(player, place.positions[0]);
    const wanting = hands.filter(({ filled }) => !filled.has(place)).sort((a, b) => a.luck - b.luck);
    const dealt = wanting.map((hand) => {
      const candidates = [...left].filter((player) => lineOf(player) === place.line);
      const player = bestOf(candidates, worth);
      left.delete(player);
      hand.filled.set(place, player);
      return worth(player);
    });
    const mean = dealt.reduce((sum, value) => sum + value, 0) / dealt.length;
    for (const [index, hand] of wanting.entries()) hand.luck += dealt[index] - mean;
  }
  return new Map(
    hands.map(({ entrant, filled }) => [
      entrant,
      PLACES.map((place) => ({ ...(filled.get(place) as Player), number: place.number })),
    ]),
  );
}
