import { restoreMatch } from '../../shared/engine/checkpoint.ts';
import { BEFORE_KICK_OFF } from '../../shared/engine/events.ts';
import { startMatch } from '../../shared/engine/match.ts';
import { tuningSchema } from '../../shared/engine/tuning.ts';
import { ENGINE_VERSION } from '../../shared/engine/version.ts';
import type { Store } from '../store/tables.ts';
import { readCheckpoint, readResult } from './archive.ts';
import { type Fixture, setupOf } from './fixture.ts';
import { Playback } from './playback.ts';
import { afterTheWhistle, type JournalLine, type Stage } from './stage.ts';
import { type Anchor, momentAt, type Standing } from './standing.ts';
import type { Tunings } from './tunings.ts';
import { WarmUp } from './warm-up.ts';

export interface Recovered {
  fixture: Fixture;
  standing: Standing;
  stage: Stage;
  /** What the engine threw, if the journal cannot be played to the end. */
  fault?: unknown;
}

/** Plays on to `target`, but not through a break or the final whistle: those are stored before they are shown. */
function replayTo(play: Playback, anchor: Anchor, target: number): void {
  const isOver = (): boolean => play.match.phase === 'over';
  const atUnstoredStop = (): boolean => isOver() || (play.match.phase === 'break' && play.end > anchor.moment);
  while (play.tick < anchor.tick && !isOver()) play.playTick();
  while (play.end < target && !atUnstoredStop()) play.playTick();
  play.shown = Math.min(target, atUnstoredStop() ? play.end - 1 : play.end);
}

async function recoverPlay(
  db: Store,
  tunings: Tunings,
  { fixture, standing }: Omit<Recovered, 'stage'>,
  journal: JournalLine[],
  horizon: number,
): Promise<Recovered> {
  const upgraded = fixture.engineVersion !== ENGINE_VERSION;
  let { tuningHash } = fixture;
  if (upgraded && !tuningSchema.safeParse(await tunings.byHash(tuningHash)).success) tuningHash = tunings.currentHash;
  const tuning = await tunings.byHash(tuningHash);
  const setup = setupOf(fixture);
  const saved = upgraded || standing.flaw ? await readCheckpoint(db, fixture.id) : null;
  let play: Playback;
  try {
    play = new Playback(
      saved
        ? restoreMatch(setup, fixture.seed, tuning, JSON.parse(saved.state))
        : startMatch(setup, fixture.seed, tuning),
    );
  } catch (fault) {
    return { fixture, standing, stage: new WarmUp(fixture, tunings.current), fault };
  }
  for (const line of journal) play.accept(line);

  const target = standing.wait ? standing.anchor.moment : momentAt(standing.anchor, horizon);
  if (!upgraded) {
    try {
      replayTo(play, standing.anchor, target);
      return { fixture, standing, stage: play };
    } catch (fault) {
      play.shown = Math.min(target, play.end);
      return { fixture, standing, stage: play, fault };
    }
  }
  // Another engine would play the minutes since the checkpoint differently, so they cannot be replayed.
  play.shown = saved?.shown ?? BEFORE_KICK_OFF;
  return {
    fixture: { ...fixture, engineVersion: ENGINE_VERSION, tuningHash },
    standing:
      play.shown === target
        ? { ...standing, flaw: standing.flaw ?? 'spliced' }
        : { ...standing, flaw: 'rewound', wait: null, ready: [false, false] },
    stage: play,
  };
}

/** Rebuilds a match from what is stored. `horizon` is the last instant at which anything can have been shown. */
export async function recover(
  db: Store,
  tunings: Tunings,
  stored: Omit<Recovered, 'stage'>,
  journal: JournalLine[],
  horizon: number,
): Promise<Recovered> {
  const { fixture, standing } = stored;
  if (standing.status === 'live') return recoverPlay(db, tunings, stored, journal, horizon);
  const result = standing.status === 'finished' ? await readResult(db, fixture.id) : null;
  if (result) return { ...stored, stage: afterTheWhistle(result, standing.anchor.tick) };
  const stage = new WarmUp(fixture, tunings.current);
  for (const line of journal) stage.accept(line);
  return { ...stored, stage };
}
