import { diceFrom, oneOf } from '../engine/dice.ts';
import type { Card, MatchEvent } from '../engine/events.ts';
import { indexOfSide, otherSide, type Side } from '../engine/sides.ts';
import type { Line } from '../squad/positions.ts';
import type { Performance } from '../view/performances.ts';
import type { Report, ReportedPlayer } from '../view/report-types.ts';
import type { Absentee } from './carry-over.ts';

const YELLOWS_FOR_A_BAN = 2;
const BANS = { 'second-yellow': 1, red: 2 };
/** How much of a player's recent form is his last match. */
const LAST_MATCH_SHARE = 0.3;
const CLEAN_SHEET_MINUTES = 60;
/** A sending-off costs three in all, whether or not a booking came first. */
const CARD_POINTS = { yellow: 1, 'second-yellow': 2, red: 3 };

/** What differs between a cup of one evening and a league's season. */
export interface AbsenceRules {
  yellowsForABan: number;
  /** An injury lasts one of these, each as likely as any other. */
  injuryMatches: readonly number[];
}

const CUP_ABSENCES: AbsenceRules = { yellowsForABan: YELLOWS_FOR_A_BAN, injuryMatches: [1, 1, 1, 2, 2, 3] };

export type Absence = Pick<Absentee, 'reason' | 'matches'>;

/** What a player has done in a cup or a season, and what it has done to him. */
export interface PlayerForm {
  id: string;
  name: string;
  line: Line;
  played: number;
  goals: number;
  assists: number;
  saves: number;
  cleanSheets: number;
  ratingSum: number;
  /** Absent in a cup that release 0.1 stored, as is `recent`. */
  minutes?: number;
  /** His match ratings, with the latest counting most. */
  recent?: number;
  /** The rounds of a cup in which he scored, which tell whose player he was then. Absent if some are not known. */
  scoredIn?: number[];
  /** Since his last ban for them. */
  yellows: number;
  /** Percent, at the end of his last match. */
  fitness: number;
  lastRound: number;
  absence: Absence | null;
}

/** Only those who have played. */
export type Form = readonly PlayerForm[];

/** A plain loop, since a league asks this for every player of every match. */
function placeOf(players: readonly { id: string }[], id: string): number {
  for (let at = 0; at < players.length; at++) if (players[at].id === id) return at;
  return -1;
}

export function formOf(form: Form, id: string): PlayerForm | undefined {
  const at = placeOf(form, id);
  return at < 0 ? undefined : form[at];
}

export function cardPointsOf(events: readonly MatchEvent[], side: Side): number {
  let points = 0;
  for (const event of events) if (event.type === 'card' && event.side === side) points += CARD_POINTS[event.card];
  return points;
}

type Figures = 'id' | 'name' | 'line' | 'minutes' | 'goals' | 'assists' | 'saves' | 'fitness';

/** What one player did in one match. */
export interface Appearance extends Pick<Performance, Figures | 'rating'> {
  cleanSheet: boolean;
  /** The last that he was shown. */
  card: Card | null;
  injured: boolean;
}

/** One side's. `conceded` is what it let in, and a player with no rating did not play. */
export function appearancesOf(
  players: readonly (Pick<Performance, Figures> & Pick<ReportedPlayer, 'rating'>)[],
  events: readonly MatchEvent[],
  side: Side,
  conceded: number,
): Appearance[] {
  const appearances: Appearance[] = [];
  for (const { id, name, line, minutes, goals, assists, saves, fitness, rating } of players) {
    if (rating === null) continue;
    const cleanSheet = conceded === 0 && minutes >= CLEAN_SHEET_MINUTES;
    // biome-ignore format: one row
    appearances.push({ id, name, line, minutes, goals, assists, saves, fitness, rating, cleanSheet, card: null, injured: false });
  }
  for (const event of events) {
    const { type } = event;
    if ((type !== 'card' && type !== 'injury') || event.side !== side) continue;
    const at = placeOf(appearances, event.player);
    if (at < 0) continue;
    if (event.type === 'card') appearances[at].card = event.card;
    else appearances[at].injured = true;
  }
  return appearances;
}

function served(player: PlayerForm): PlayerForm {
  const { absence } = player;
  if (!absence) return player;
  return { ...player, absence: absence.matches > 1 ? { reason: absence.reason, matches: absence.matches - 1 } : null };
}

function ruleOut(player: PlayerForm, reason: Absence['reason'], matches: number): void {
  if (matches > (player.absence?.matches ?? 0)) player.absence = { reason, matches };
}

/** A side's form after one more match. `seed` decides how long its injuries last. */
export function formWith(
  before: Form,
  appearances: readonly Appearance[],
  round: number,
  seed: string,
  rules: AbsenceRules,
): Form {
  const form: PlayerForm[] = [];
  for (const player of before) form.push(served(player));
  for (const match of appearances) {
    const { id, card, rating } = match;
    const at = placeOf(form, id);
    const known = at < 0 ? undefined : form[at];
    const recent = known?.recent ?? rating;
    const player: PlayerForm = {
      id,
      name: match.name,
      line: match.line,
      played: (known?.played ?? 0) + 1,
      goals: (known?.goals ?? 0) + match.goals,
      assists: (known?.assists ?? 0) + match.assists,
      saves: (known?.saves ?? 0) + match.saves,
      cleanSheets: (known?.cleanSheets ?? 0) + Number(match.cleanSheet),
      ratingSum: (known?.ratingSum ?? 0) + rating,
      minutes: (known?.minutes ?? 0) + match.minutes,
      recent: Math.round(100 * (recent + LAST_MATCH_SHARE * (rating - recent))) / 100,
      yellows: known?.yellows ?? 0,
      // One who came on in the last minutes is no more tired than he was.
      fitness: match.fitness ?? known?.fitness ?? 100,
      lastRound: match.fitness === null && known ? known.lastRound : round,
      absence: known?.absence ?? null,
    };
    if (card === 'yellow') player.yellows = (player.yellows + 1) % rules.yellowsForABan;
    if (card) ruleOut(player, 'suspended', card === 'yellow' ? Number(player.yellows === 0) : BANS[card]);
    if (match.injured) ruleOut(player, 'injured', oneOf(diceFrom(`injury:${seed}:${id}`), rules.injuryMatches));
    form[known ? at : form.length] = player;
  }
  return form;
}

/** The same, from a cup match's report. */
export function formAfter(before: Form, report: Report, side: Side, round: number, seed: string): Form {
  const conceded = report.score[indexOfSide(otherSide(side))];
  const appearances = appearancesOf(report.teams[indexOfSide(side)].players, report.events, side, conceded);
  const form = formWith(before, appearances, round, `${seed}:${side}`, CUP_ABSENCES);
  for (const { id, goals } of appearances) {
    const [known, player] = [formOf(before, id), formOf(form, id) as PlayerForm];
    const earlier = known?.goals ? known.scoredIn : [];
    if (earlier && player.goals > 0) player.scoredIn = goals > 0 ? [...earlier, round] : earlier;
  }
  return form;
}
