import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { CURRENT_ENGINE } from '../../shared/engine/current.ts';
import type { Engine } from '../../shared/engine/interface.ts';
import { loadEngine } from '../../shared/engine/load.ts';
import { ENGINE_VERSION } from '../../shared/engine/version.ts';
import { REPLAY_FORMAT, type Replay, replayLabelSchema, replaySchema } from '../../shared/protocol/replay.ts';
import { outcomeOf } from '../../shared/view/outcome.ts';
import type { MatchRecord } from '../../shared/view/record.ts';
import { CliError } from '../platform/cli-error.ts';
import { sha256 } from '../platform/crypto.ts';
import { describeFaults } from '../platform/validation.ts';
import { hashJson } from './storage/tunings.ts';

function read<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (!parsed.success) throw new CliError(`This is not an exported Dugout match. ${describeFaults(parsed.error)}`);
  return parsed.data;
}

/** Throws unless this release can verify the export. */
function engineVersionOf(input: unknown): number {
  const { format, engineVersion, flaw } = read(replayLabelSchema, input);
  if (format > REPLAY_FORMAT) throw new CliError('This match was exported by a newer Dugout. Upgrade to verify it.');
  if (flaw === 'abandoned') throw new CliError('This match was abandoned after a fault, so it cannot be verified.');
  if (flaw) throw new CliError('The engine was upgraded during this match, so it cannot be verified.');
  if (engineVersion > ENGINE_VERSION) {
    const versions = `${engineVersion}, and this Dugout has version ${ENGINE_VERSION}`;
    throw new CliError(`This match needs engine version ${versions}. Upgrade to verify it.`);
  }
  return engineVersion;
}

function playAgain(engine: Engine, { setup, seed, journal, tuning: stored }: Replay): MatchRecord {
  const tuning = read(engine.schemas.tuning, stored);
  try {
    return engine.wholeRecord(engine.playOut(engine.startMatch(setup, seed, tuning), journal));
  } catch (error) {
    throw new CliError(`The setup and commands in this file cannot be played: ${(error as Error).message}`);
  }
}

/** Plays an export of `engine`'s version again. Throws the first disagreement. */
export function verifyReplay(input: unknown, engine: Engine = CURRENT_ENGINE): Replay {
  const version = engineVersionOf(input);
  if (version !== engine.version) throw new CliError(`This match needs engine version ${version}.`);
  const { setup, entry } = engine.schemas;
  const replay = read(replaySchema.extend({ setup, journal: z.array(entry) }), input);
  if (sha256(replay.seed) !== replay.seedHash) throw new CliError('The seed does not match the seed hash.');
  if (hashJson(replay.tuning) !== replay.tuningHash) throw new CliError('The tuning does not match its hash.');
  const record = playAgain(engine, replay);
  // Through JSON, as the file's events went: it drops undefined fields and the sign of zero.
  const events: unknown[] = JSON.parse(JSON.stringify(record.events));
  for (let index = 0; index < Math.max(events.length, replay.events.length); index++) {
    if (!isDeepStrictEqual(events[index], replay.events[index])) {
      throw new CliError(`Event ${index + 1} is not what this seed and these commands give.`);
    }
  }
  if (!isDeepStrictEqual(outcomeOf(record), replay.result)) throw new CliError('The result does not match the events.');
  // As in the file, since the schema drops what it does not know.
  if (hashJson((input as Replay).setup) !== replay.setupHash) {
    throw new CliError('The teams do not match their hash. A name or some other detail has been edited.');
  }
  return replay;
}

/** Verifies an export of any release up to this one, on the engine that played it. */
export async function verifyExport(input: unknown): Promise<Replay> {
  return verifyReplay(input, await loadEngine(engineVersionOf(input)));
}
