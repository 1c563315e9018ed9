import type { Match } from '../../../shared/engine/match.ts';

export type Totals = Omit<Census, 'add' | 'count'>;

/** Running totals over many matches, in constant memory. Results are those before any shoot-out. */
export class Census {
  matches = 0;
  homeWins = 0;
  draws = 0;
  awayWins = 0;
  goalless = 0;
  extraTime = 0;
  shootouts = 0;
  homeGoals = 0;
  awayGoals = 0;
  shots = 0;
  onTarget = 0;
  xg = 0;
  corners = 0;
  fouls = 0;
  offsides = 0;
  injuries = 0;
  yellows = 0;
  reds = 0;
  substitutions = 0;

  /** Takes in the totals of other matches. Those from another thread arrive as plain data. */
  add(totals: Totals): void {
    for (const name of Object.keys(totals) as (keyof Totals)[]) this[name] += totals[name];
  }

  count({ teams, period, events }: Match): void {
    const home = teams[0].goals;
    const away = teams[1].goals;
    this.matches++;
    if (home > away) this.homeWins++;
    else if (home < away) this.awayWins++;
    else this.draws++;
    if (home + away === 0) this.goalless++;
    if (period > 2) this.extraTime++;
    if (period > 4) this.shootouts++;
    this.homeGoals += home;
    this.awayGoals += away;
    for (const event of events) {
      const { type } = event;
      if (type === 'shot') {
        this.shots++;
        this.xg += event.xg;
        if (event.outcome === 'goal' || event.outcome === 'saved') this.onTarget++;
      } else if (type === 'foul') this.fouls++;
      else if (type === 'corner') this.corners++;
      else if (type === 'substitution') this.substitutions++;
      else if (type === 'offside') this.offsides++;
      else if (type === 'injury') this.injuries++;
      else if (type === 'card' && event.card === 'yellow') this.yellows++;
      else if (type === 'card') this.reds++;
    }
  }
}
