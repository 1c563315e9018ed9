import type { Lineup, MatchEvent } from '../engine/events.ts';
import { type Performance, thousandths } from './performances.ts';
import type { ListedPlayer, ListedTeam } from './record.ts';
import type { ReportedPlayer, ReportedTeam, TeamStatistics } from './report-types.ts';

// biome-ignore format: a row of zeros
const UNPLAYED = {
  starter: false, whereabouts: 'bench', fitness: null, rating: null,
  minutes: 0, goals: 0, ownGoals: 0, assists: 0, shots: 0, xg: 0, chancesMade: 0, touches: 0, ballsWon: 0, saves: 0, fouls: 0, yellows: 0,
} as const;

function reported(listed: ListedPlayer, performance: Performance | typeof UNPLAYED = UNPLAYED): ReportedPlayer {
  const { id, name, number, line, positions, ability, startingFitness } = listed;
  const { starter, whereabouts, fitness, rating, minutes, goals, ownGoals, assists, shots, xg } = performance;
  const { chancesMade, touches, ballsWon, saves, fouls, yellows } = performance;
  // biome-ignore format: a row for each kind of fact
  return {
    id, name, number, line, positions, ability, startingFitness,
    starter, whereabouts, fitness: fitness ?? startingFitness, rating,
    minutes, goals, ownGoals, assists, shots, xg, chancesMade, touches, ballsWon, saves, fouls, yellows,
  };
}

function addEvent(team: ReportedTeam, event: MatchEvent): void {
  const { statistics } = team;
  switch (event.type) {
    case 'shape':
      team.shapes = { withBall: event.withBall, withoutBall: event.withoutBall };
      break;
    case 'substitution': {
      statistics.substitutions++;
      const replaced = (lineup: Lineup): Lineup => ({
        ...lineup,
        players: lineup.players.map((id) => (id === event.player ? event.on : id)),
      });
      team.shapes &&= { withBall: replaced(team.shapes.withBall), withoutBall: replaced(team.shapes.withoutBall) };
      break;
    }
    case 'shot':
      statistics.shots++;
      statistics.xg += event.xg;
      if (event.outcome === 'goal' || event.outcome === 'saved') statistics.onTarget++;
      break;
    case 'card':
      statistics[event.card === 'yellow' ? 'yellows' : 'reds']++;
      break;
    case 'foul':
      statistics.fouls++;
      break;
    case 'corner':
      statistics.corners++;
      break;
    case 'offside':
      statistics.offsides++;
      break;
  }
}

/** `events` are this side's own. */
export function teamReportOf(
  { name, colours, crest, players: listed }: ListedTeam,
  events: readonly MatchEvent[],
  performances: readonly Performance[],
  { possession, laneAttempts, laneEntries }: Pick<TeamStatistics, 'possession' | 'laneAttempts' | 'laneEntries'>,
): ReportedTeam {
  const players = listed.map((player) =>
    reported(
      player,
      performances.find(({ id }) => id === player.id),
    ),
  );
  const saves = performances.reduce((total, each) => total + each.saves, 0);
  // biome-ignore format: a row of zeros
  const statistics = { possession, shots: 0, onTarget: 0, xg: 0, corners: 0, fouls: 0, offsides: 0, yellows: 0, reds: 0, saves, substitutions: 0, laneAttempts, laneEntries };
  const team: ReportedTeam = { name, colours, crest, players, shapes: null, statistics };
  for (const event of events) addEvent(team, event);
  statistics.xg = thousandths(statistics.xg);
  return team;
}
