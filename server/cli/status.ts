import { type Usage, usageOf } from '../accounts/usage.ts';
import { type DataFlags, withStore } from './data.ts';

export interface StatusFlags extends DataFlags {
  json?: boolean;
  top: number;
  manager?: string;
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`;
}

function counts(byStatus: Record<string, number>): string {
  return (
    Object.entries(byStatus)
      .map(([status, count]) => `${count} ${status}`)
      .join(', ') || 'none'
  );
}

/** Nothing, if there are no rows. Names come last, since any of them may be long. */
function table(title: string, headings: string[], rows: (string | number)[][]): string[] {
  if (rows.length === 0) return [];
  const lines = [headings, ...rows].map((cells) => cells.map(String));
  const widths = headings.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const padded = lines.map((cells) =>
    `  ${cells.map((cell, column) => cell.padEnd(widths[column])).join('  ')}`.trimEnd(),
  );
  return ['', title, ...padded];
}

function describe(usage: Usage, storeName: string): string[] {
  return [
    `${storeName} holds ${megabytes(usage.bytes)}.`,
    `Managers: ${usage.managers}, with ${usage.squads} imported squads`,
    `Matches: ${counts(usage.matches)}`,
    ...(usage.matchesToCompress > 0 ? [`Old matches still to compress: ${usage.matchesToCompress}`] : []),
    `Cups: ${counts(usage.cups)}`,
    `Leagues: ${counts(usage.leagues)}`,
    `Jobs: ${usage.jobsWaiting} waiting, ${usage.jobsSetAside.length} set aside`,
    ...table(
      'Processes',
      ['Id', 'Holds', 'Address'],
      usage.processes.map(({ id, load, address }) => [id, load, address ?? '']),
    ),
    ...table(
      'Jobs set aside',
      ['Kind', 'For'],
      usage.jobsSetAside.map(({ kind, subject }) => [kind, subject]),
    ),
    ...table(
      'Cups that are not over, the largest first',
      ['Id', 'Status', 'Round', 'Clubs', 'People', 'Host', 'Name'],
      usage.openCups.map((cup) => [cup.id, cup.status, cup.round + 1, cup.size, cup.people, cup.hostId, cup.name]),
    ),
    ...table(
      'Leagues that are not closed, those with the most matches first',
      ['Id', 'Status', 'Season', 'Round', 'Clubs', 'People', 'Matches', 'Organiser', 'Name'],
      usage.openLeagues.map(({ id, status, season, round, clubs, people, matches, organiserId, name }) => {
        return [id, status, season, round + 1, clubs, people, matches, organiserId ?? '-', name];
      }),
    ),
    ...table(
      'Managers, those who store the most first',
      ['Id', 'Matches', 'Live', 'Cups', 'Squads', 'Username', 'Name'],
      usage.largestManagers.map((each) => [
        each.id,
        each.matches,
        each.live,
        each.cups,
        megabytes(each.squadBytes),
        each.username ?? '-',
        each.name,
      ]),
    ),
  ];
}

export function showStatus(flags: StatusFlags): Promise<void> {
  return withStore(flags, async (db, storeName) => {
    const usage = await usageOf(db, { most: flags.top, search: flags.manager ?? '' });
    console.log(
      flags.json ? JSON.stringify(usage) : describe(usage, storeName[0].toUpperCase() + storeName.slice(1)).join('\n'),
    );
  });
}
