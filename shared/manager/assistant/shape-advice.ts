import { deployedAsSeen, fitFactor, shapeEdge } from '../../engine/computer/shape-edge.ts';
import { sightingOf } from '../../engine/computer/sighting.ts';
import { deploymentOf } from '../../engine/deployment.ts';
import type { StationRules } from '../../engine/head-count.ts';
import { layoutOf } from '../../engine/layout.ts';
import { otherSide } from '../../engine/sides.ts';
import { t } from '../../languages/en/advice.ts';
import { FORMATION_IDS, type FormationId } from '../../tactics/formations.ts';
import { reshape } from '../../tactics/reshape.ts';
import { PHASES, type Phase } from '../../tactics/role.ts';
import { type Advice, isChasing, isProtecting, isShortHanded, type Situation } from './situation.ts';

/** What numbers are worth in each third. The page is not sent the tuning, so a test holds these to the default one. */
export const STATION_RULES: StationRules = {
  thirds: {
    own: { odds: 1.7, n: 0.5, steepness: 3.65, spare: 0.27, fromFlanks: 0, local: 0.25 },
    middle: { odds: 0.9, n: 1, steepness: 0.64, spare: -0.68, fromFlanks: 0.07, local: 0.5 },
    final: { odds: 0.4, n: 0.75, steepness: 0.92, spare: -0.75, fromFlanks: 0.35, local: 0.25 },
  },
  seeking: 0.75,
  flank: 0.3,
  pairing: { n: 4, most: 1.5 },
};

/** A formation is the manager's own choice, so only a much better one is suggested. */
const WORTH_SUGGESTING = 1.15;

/** Places in `ZONES`, which are as the side with the ball sees them. */
const AREAS = { midfield: [4], wings: [3, 5, 6, 8], buildUp: [0, 1, 2], box: [7] } as const;
type Area = keyof typeof AREAS;

function headsIn(area: Area, heads: readonly number[]): number {
  return AREAS[area].reduce((sum: number, zone) => sum + heads[zone], 0);
}

/** A difference in a head count that would be noticed from the touchline. */
const NOTICEABLE = 0.6;

interface Reason {
  /** We are outnumbered there now, or would have a spare player. */
  kind: 'short' | 'spare';
  area: Area;
}

/** The area where a new shape adds most players, of those where that mends a shortage or makes an overload. */
function reasonFor(before: number[], after: number[], theirs: number[]): Reason | null {
  const reasons = (Object.keys(AREAS) as Area[]).flatMap((area) => {
    const [now, then, against] = [before, after, theirs].map((heads) => headsIn(area, heads));
    const kind = against - now >= NOTICEABLE ? 'short' : then - against >= NOTICEABLE ? 'spare' : null;
    return kind && then - now >= NOTICEABLE ? ({ kind, area, added: then - now } as const) : [];
  });
  return reasons.sort((a, b) => b.added - a.added)[0] ?? null;
}

/** The formations that the side has had in a phase, each with the tick from which it had it. */
function formationsUsed({ report, side }: Situation, phase: Phase): { formation: FormationId; tick: number }[] {
  return report.events
    .flatMap((event) =>
      event.type === 'shape' && event.side === side ? { formation: event[phase].formation, tick: event.tick } : [],
    )
    .filter(({ formation }, at, all) => formation !== all[at - 1]?.formation);
}

/** A new formation for one phase, with the same eleven in the same roles where it has them. Never one already tried. */
export function shapeAdvice(situation: Situation, fromTick: number): Advice | null {
  const { report, side, desk, squad, selection, tick, language } = situation;
  const opponent = sightingOf(report.events, otherSide(side), tick);
  const hasJustChanged = PHASES.some((phase) => formationsUsed(situation, phase).some((used) => used.tick >= fromTick));
  // In engine 1, which records no stations, shapes do not meet.
  if (!opponent?.withBall.stations || hasJustChanged || isShortHanded(situation)) return null;
  const theirs = deployedAsSeen(opponent);
  const { levers } = desk.plan;
  const phases = PHASES.filter((phase) => (phase === 'withBall' ? !isProtecting(situation) : !isChasing(situation)));
  const options = phases.flatMap((phase) => {
    const present = selection[phase].layout;
    const now = shapeEdge(STATION_RULES, present, levers, theirs);
    const before = deploymentOf(present, levers).heads;
    const used = formationsUsed(situation, phase).map(({ formation }) => formation);
    const against = theirs[phase === 'withBall' ? 'withoutBall' : 'withBall'].heads;
    return FORMATION_IDS.filter((id) => !used.includes(id)).flatMap((id) => {
      const shape = reshape(phase, desk.plan[phase], id, squad);
      const layout = layoutOf(phase, id, shape.roles);
      const edge = shapeEdge(STATION_RULES, layout, levers, theirs) / now;
      const gain = edge * fitFactor(selection.squad, desk.plan[phase], shape);
      const after = deploymentOf(layout, levers).heads;
      const reason = reasonFor(before, after, against);
      const isTooBold = isProtecting(situation) && headsIn('buildUp', after) > headsIn('buildUp', before);
      return reason && !isTooBold && gain >= WORTH_SUGGESTING ? { phase, shape, gain, reason } : [];
    });
  });
  const [best] = options.sort((a, b) => b.gain - a.gain);
  if (!best) return null;
  const { phase, shape, reason } = best;
  const say = t.in(language);
  return {
    id: `shape:${fromTick}`,
    observation: say(`numbers.${reason.kind}.${phase}.${reason.area}`),
    action: say(`formation.${phase}`, { formation: shape.formation }),
    change: { [phase]: shape },
  };
}
