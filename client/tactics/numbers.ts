import { mean } from '../../shared/squad/averages.ts';
import type { Lane } from '../../shared/tactics/lanes.ts';
import { PRESETS } from '../../shared/tactics/presets.ts';
import type { Phase, Spot } from '../../shared/tactics/roles.ts';
import { stationsOf } from '../../shared/tactics/stations.ts';
import { headCount, type Third, ZONES, zoneShares } from '../../shared/tactics/zones.ts';

type Stations = readonly (Spot | null)[];

/** A zone as the manager sees it, attacking upwards, whoever has the ball. */
export interface ZoneNumbers {
  third: Third;
  lane: Lane;
  ours: number;
  theirs: number;
  /** Our spare players to the nearest half, or 0 where there is too little in it to show. */
  lead: number;
}

const SHOWN_FROM = 0.45;

/** `phase` is ours, and `theirs` are the other side's stations in the opposite one. */
export function numbersOf(phase: Phase, ours: Stations, theirs: Stations): ZoneNumbers[] {
  const heads =
    phase === 'withBall'
      ? headCount(ours, theirs).map(({ attackers, defenders }) => ({ ours: attackers, theirs: defenders }))
      : headCount(theirs, ours)
          .map(({ attackers, defenders }) => ({ ours: defenders, theirs: attackers }))
          .reverse();
  return heads.map((count, index) => {
    const lead = count.ours - count.theirs;
    const halves = Math.abs(lead) < SHOWN_FROM ? 0 : Math.sign(lead) * Math.round(2 * Math.abs(lead));
    return { ...ZONES[index], ...count, lead: halves / 2 };
  });
}

/** The zone that most of a player is in. `spot` is in the board's terms. */
export function zoneAt(spot: Spot): (typeof ZONES)[number] {
  const shares = zoneShares('withBall', spot);
  return ZONES[shares.indexOf(Math.max(...shares))];
}

export function oppositeOf(phase: Phase): Phase {
  return phase === 'withBall' ? 'withoutBall' : 'withBall';
}

const USUAL_LEADS: Partial<Record<Phase, number[]>> = {};

function usualLeads(phase: Phase): number[] {
  const other = oppositeOf(phase);
  const counts = PRESETS.map(({ levers, [phase]: ours, [other]: theirs }) =>
    numbersOf(phase, stationsOf(phase, ours, levers), stationsOf(other, theirs, levers)),
  );
  return ZONES.map((_, zone) => mean(counts.map((zones) => zones[zone].ours - zones[zone].theirs)));
}

/**
 * The overload and the shortage that matter most. Nearly every side has spare players at the back and too few up
 * front, so these are the ones that differ most from what is usual between the presets, as the engine judges too.
 */
export function tellingZones(
  phase: Phase,
  zones: readonly ZoneNumbers[],
): Partial<Record<'best' | 'worst', ZoneNumbers>> {
  USUAL_LEADS[phase] ??= usualLeads(phase);
  const usual = USUAL_LEADS[phase];
  const surprise = (zone: ZoneNumbers): number => zone.ours - zone.theirs - usual[zones.indexOf(zone)];
  const ranked = zones.toSorted((a, b) => surprise(b) - surprise(a));
  return { best: ranked.find(({ lead }) => lead > 0), worst: ranked.findLast(({ lead }) => lead < 0) };
}

/** Such as "+1½" and "−½". */
export function formatLead(lead: number): string {
  const size = Math.abs(lead);
  return `${lead > 0 ? '+' : '−'}${Math.floor(size) || ''}${size % 1 ? '½' : ''}`;
}
