import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Gives a function that sends the waves, from a process of their own, since sending them would stall the timed pages. */
export async function prepareWaves(url: string): Promise<() => Promise<void>> {
  const child = fork(new URL('./waves-process.ts', import.meta.url), [url]);
  const exited = once(child, 'exit');
  await Promise.race([once(child, 'message'), exited]);
  return async () => {
    child.send('go');
    const [code] = await exited;
    if (code !== 0) throw new Error('The waves were not all served.');
  };
}
