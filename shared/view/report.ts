import { bothSides, type Pair, SIDES } from '../engine/sides.ts';
import { clockAt, phaseOf } from './clock.ts';
import { performancesOf } from './performances.ts';
import { possessionOf } from './possession.ts';
import type { MatchRecord } from './record.ts';
import type { Report, ReportedTeam } from './report-types.ts';
import { scoreOf, shootoutOf } from './score.ts';
import { talliesOf } from './tallies.ts';
import { teamReportOf } from './team-report.ts';
import { winProbabilityOf } from './win-probability.ts';

function teamReportsOf(record: MatchRecord): Pair<ReportedTeam> {
  const performances = performancesOf(record, record.teams);
  const possession = possessionOf(record.sequences);
  const tallies = talliesOf(record.sequences);
  return bothSides((side) => {
    const events = record.events.filter((event) => 'side' in event && event.side === SIDES[side]);
    const { attempts: laneAttempts, entries: laneEntries } = tallies[side];
    const ball = { possession: possession[side], laneAttempts, laneEntries };
    return teamReportOf(record.teams[side], events, performances[side], ball);
  });
}

/** Builds the report from the record so far. The page, the API and the command line all use it. */
export function reportOf(record: MatchRecord): Report {
  const { events, sequences, fitness } = record;
  const last = events.at(-1);
  const end = last?.type === 'full-time' ? last : null;
  return {
    model: record.model,
    neutral: record.neutral,
    knockout: record.knockout,
    firstLeg: record.firstLeg,
    ...(record.lastMeeting && { lastMeeting: record.lastMeeting }),
    phase: phaseOf(events),
    clock: clockAt(record),
    score: scoreOf(events),
    shootout: shootoutOf(events),
    winner: end?.winner ?? null,
    awarded: end?.awarded ?? null,
    winProbability: winProbabilityOf(record),
    teams: teamReportsOf(record),
    moment: record.moment,
    events,
    sequences,
    fitness,
    forecast: record.forecast,
  };
}
