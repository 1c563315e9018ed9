import { setFlagsFromString } from 'node:v8';

/** Set from inside, so that they are the same however the server was started. */
export function setServerV8Flags(): void {
  // Leaves a full collection to another thread. On this one, it would hold up a full server for most of a second.
  setFlagsFromString('--no-incremental-marking-task');
  // Even there it takes a core for a second. Left alone, V8 makes one each time the heap has grown by a tenth.
  setFlagsFromString('--heap-growing-percent=100');
  // A server runs much code, and little of it in tight loops. With V8's usual inlining and unrolling, compiling is a
  // fifth of its work for the first minutes.
  setFlagsFromString('--no-turbo-loop-peeling');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=200');
  setFlagsFromString('--max-inlined-bytecode-size-small=50');
}
