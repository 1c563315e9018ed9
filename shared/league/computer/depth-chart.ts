import { styleOf } from '../../engine/computer/styles.ts';
import { mean } from '../../squad/averages.ts';
import type { Player } from '../../squad/player.ts';
import { POSITION_FACTS, type Position, type Unit } from '../../squad/positions.ts';
import { ELEVEN, FORMATIONS, type FormationId } from '../../tactics/formations.ts';
import { outlookOf } from '../market/prices.ts';
import type { CareerTuning } from '../tuning.ts';
import type { LeagueClub } from '../world.ts';

/** Players in one group can cover for each other. */
// biome-ignore format: one row
const GROUP_OF: Record<Unit, number> = { keeper: 0, 'centre-back': 1, 'full-back': 2, holding: 3, central: 3, attacking: 3, wide: 4, striker: 5 };
const GROUPS = [...new Set(Object.values(GROUP_OF))];
/** In rating points below the first eleven: a player whom any club could find. */
const REPLACEMENT = 6;
/** What a person's squad is measured against, since he may play in any way. */
const PLAIN_FORMATION: FormationId = '4-4-2';

export function groupOf(position: Position): number {
  return GROUP_OF[POSITION_FACTS[position].unit];
}

interface Member {
  player: Player;
  ability: number;
  group: number;
}

const charts = new WeakMap<readonly Player[], DepthChart>();

/** What a club needs: who plays where, and what one player more or fewer would do to it, in points of one first choice. */
export class DepthChart {
  /** The mean outlook of its best eleven. */
  readonly level: number;
  /** The best first. */
  private readonly members: Member[] = [];
  /** By group: abilities with the best first, and how many of them start. */
  private readonly groups: number[][] = GROUPS.map(() => []);
  private readonly starters: number[] = GROUPS.map(() => 0);
  /** The ability of the least of its few best players. */
  private readonly leastStar: number;

  /** Kept with the list of players. A player's outlook changes only when he becomes a new `Player`, in a new list. */
  static of(club: LeagueClub, tuning: CareerTuning): DepthChart {
    const formation = club.human ? PLAIN_FORMATION : styleOf(club.identity).opening.withBall.formation;
    const known = charts.get(club.players);
    if (known?.formation === formation && known.tuning === tuning) return known;
    const chart = new DepthChart(club, formation, tuning);
    charts.set(club.players, chart);
    return chart;
  }

  private constructor(
    { players, profiles }: LeagueClub,
    private readonly formation: FormationId,
    private readonly tuning: CareerTuning,
  ) {
    for (const { position } of FORMATIONS[formation]) this.starters[groupOf(position)]++;
    for (const player of players) {
      const ability = outlookOf({ player, profile: profiles[player.id] }, tuning);
      this.members.push({ player, ability, group: groupOf(player.positions[0]) });
    }
    this.members.sort((a, b) => b.ability - a.ability);
    this.leastStar = this.members.at(tuning.computer.stars - 1)?.ability ?? 0;
    for (const { group, ability } of this.members) this.groups[group].push(ability);
    this.level = mean(this.members.slice(0, ELEVEN).map(({ ability }) => ability)) || 0;
  }

  private weightAt(group: number, rank: number): number {
    const starters = this.starters[group];
    const { backup, spare } = this.tuning.computer;
    return rank < starters ? 1 : rank < 2 * starters ? backup : spare;
  }

  /** He takes his rank, and each player below him drops one. `skip` is a rank to leave out. */
  gainAt(group: number, ability: number, skip = -1): number {
    const floor = this.level - REPLACEMENT;
    const others = this.groups[group];
    let gain = 0;
    let rank = 0;
    let above = ability;
    for (let at = 0; at < others.length; at++) {
      if (at === skip) continue;
      if (others[at] < above) {
        gain += this.weightAt(group, rank) * (above - others[at]);
        above = others[at];
      }
      rank++;
    }
    return gain + this.weightAt(group, rank) * (above - floor);
  }

  gainFrom(player: Player, ability: number): number {
    return this.gainAt(groupOf(player.positions[0]), ability);
  }

  /** Whether a player of this ability is, or would be, one of its few best. */
  isStar(ability: number): boolean {
    return ability >= this.leastStar;
  }

  /** Its players, each with what it would lose without him. The one whom it would miss most comes first. */
  byImportance(): { player: Player; ability: number; loss: number }[] {
    return this.members
      .map(({ player, ability, group }) => ({
        player,
        ability,
        loss: this.gainAt(group, ability, this.groups[group].indexOf(ability)),
      }))
      .sort((a, b) => b.loss - a.loss);
  }
}
