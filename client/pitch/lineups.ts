import type { Lineup, MatchEvent } from '../../shared/engine/events.ts';
import { indexOfSide, type Pair } from '../../shared/engine/sides.ts';
import { FORMATIONS, type Slot } from '../../shared/tactics/formations.ts';
import type { ListedTeam } from '../../shared/view/record.ts';

/** A player on the pitch, with his slot in each shape. */
export interface Fielded {
  /** A place in the team's list of players. */
  player: number;
  withBall: Slot;
  withoutBall: Slot;
  booked: boolean;
}

interface Sheet {
  withBall: Lineup;
  withoutBall: Lineup;
}

export function placeOf(team: ListedTeam, id: string): number {
  return team.players.findIndex((player) => player.id === id);
}

function replaced(lineup: Lineup, off: string, on: string): Lineup {
  return { ...lineup, players: lineup.players.map((id) => (id === off ? on : id)) };
}

/** Follows who is on the pitch, event by event. */
export class Lineups {
  /** A new pair after every change, so that an earlier one can be kept. */
  fielded: Pair<Fielded[]> = [[], []];
  private readonly teams: Pair<ListedTeam>;
  private readonly sheets: Pair<Sheet | null> = [null, null];
  private readonly gone: Pair<Set<string>> = [new Set(), new Set()];
  private readonly booked: Pair<Set<string>> = [new Set(), new Set()];

  constructor(teams: Pair<ListedTeam>) {
    this.teams = teams;
  }

  /** Says whether the event changed anything. */
  follow(event: MatchEvent): boolean {
    if (!('side' in event)) return false;
    const side = indexOfSide(event.side);
    const sheet = this.sheets[side];
    if (event.type === 'shape') this.sheets[side] = event;
    else if (event.type === 'card' && event.card === 'yellow') this.booked[side].add(event.player);
    else if (event.type === 'card' || event.type === 'injury') this.gone[side].add(event.player);
    else if (event.type === 'substitution' && sheet) {
      this.sheets[side] = {
        withBall: replaced(sheet.withBall, event.player, event.on),
        withoutBall: replaced(sheet.withoutBall, event.player, event.on),
      };
    } else return false;
    this.fielded = [this.field(0), this.field(1)];
    return true;
  }

  private field(side: 0 | 1): Fielded[] {
    const sheet = this.sheets[side];
    if (!sheet) return [];
    return sheet.withBall.players.flatMap((id, slot) =>
      this.gone[side].has(id)
        ? []
        : {
            player: placeOf(this.teams[side], id),
            withBall: FORMATIONS[sheet.withBall.formation][slot],
            withoutBall: FORMATIONS[sheet.withoutBall.formation][sheet.withoutBall.players.indexOf(id)],
            booked: this.booked[side].has(id),
          },
    );
  }
}
