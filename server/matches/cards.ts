import type { MatchCard, MatchReport } from '../../shared/protocol/matches.ts';
import { clockAt } from '../../shared/view/clock.ts';
import { endingOf } from '../../shared/view/ending.ts';
import { outcomeOf } from '../../shared/view/outcome.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { reportOf } from '../../shared/view/report.ts';
import { sha256 } from '../platform/crypto.ts';
import { watchLink } from '../platform/links.ts';
import type { Fixture, Terms } from './rules/fixture.ts';
import type { RunningMatch } from './running/running-match.ts';
import { managersOf, type NamedMatchRow } from './storage/read.ts';
import { listedSidesOf } from './storage/rows.ts';

type TermsShown = Pick<
  MatchCard,
  | 'model'
  | 'knockout'
  | 'neutral'
  | 'squads'
  | 'paceMs'
  | 'listed'
  | 'quick'
  | 'cupId'
  | 'leagueId'
  | 'firstLeg'
  | 'plansShared'
>;

function termsShown(terms: Terms): TermsShown {
  const { model, knockout, neutral, squads, paceMs, listed, cupId, leagueId } = terms;
  const { occasion, firstLeg = null, plansShared = false } = terms;
  const quick = occasion === 'quick';
  return { model, knockout, neutral, squads, paceMs, listed, quick, cupId, leagueId, firstLeg, plansShared };
}

export function storedCard(row: NamedMatchRow, origin: string): MatchCard {
  const { teams, levels } = JSON.parse(row.billing);
  return {
    id: row.id,
    status: row.status,
    ...termsShown(JSON.parse(row.terms)),
    createdAt: row.created_at,
    teams,
    levels,
    managers: managersOf(row),
    score: [row.home_goals, row.away_goals],
    shootout: row.shootout === null ? null : JSON.parse(row.shootout),
    winner: row.winner,
    ending: row.ending,
    time: null,
    spectators: 0,
    url: watchLink(origin, row.id),
  };
}

export function runningCard(match: RunningMatch, origin: string): MatchCard {
  const { fixture } = match;
  const { status, spectators } = match.facts();
  const record = match.phase.record();
  const { period, minute, added } = clockAt(record);
  return {
    id: fixture.id,
    status,
    ...termsShown(fixture.terms),
    createdAt: fixture.createdAt,
    ...listedSidesOf(fixture),
    managers: fixture.managers,
    ...outcomeOf(record),
    ending: status === 'finished' ? endingOf(record) : null,
    time: status === 'live' ? { period, minute, added } : null,
    spectators,
    url: watchLink(origin, fixture.id),
  };
}

export function matchReport(
  { id, seed }: Pick<Fixture, 'id' | 'seed'>,
  status: MatchReport['status'],
  record: MatchRecord,
): MatchReport {
  return { id, status, seedHash: status === 'lobby' ? null : sha256(seed), ...reportOf(record) };
}

export function runningReport(match: RunningMatch): MatchReport {
  return matchReport(match.fixture, match.facts().status, match.phase.record());
}
