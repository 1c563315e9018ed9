import { setFlagsFromString } from 'node:v8';

/** A run lasts seconds, so compiling is a large part of it. Copying each loop's first pass costs more than it saves. */
const EVERY_RUN = ['--no-turbo-loop-peeling'];

/** The engine is many small functions. With room to inline more of them, V8 plays about a tenth more matches. */
const MATCHES = ['--max-inlined-bytecode-size-cumulative=2400'];

/** A career runs far more code than a match does, so it is compiled once and in small pieces. */
const CAREER = [
  '--max-inlined-bytecode-size-cumulative=650',
  // A small function is always inlined, or each fraction that it returned would be allocated.
  '--max-inlined-bytecode-size-small=50',
  '--no-use-osr',
  // An inlined `map` makes another kind of array than the built-in one, and all its readers are then compiled again.
  '--no-turbo-inline-array-builtins',
  // A world keeps little between collections: nothing is worth making old at once, or sharing among threads.
  '--no-allocation-site-pretenuring',
  '--no-parallel-scavenge',
];

export function setSimV8Flags(isCareer: boolean): void {
  for (const flag of [...EVERY_RUN, ...(isCareer ? CAREER : MATCHES)]) setFlagsFromString(flag);
}
