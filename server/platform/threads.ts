import type { Piscina } from 'piscina';

const FROM_SOURCE = import.meta.url.endsWith('.ts');

interface ThreadOptions {
  threads: number;
  workerData?: unknown;
  /** In place of this process's environment. */
  env?: Record<string, string>;
  /** Above zero, the threads give way to the others of this machine. */
  niceIncrement?: number;
}

/**
 * Threads that run a module's default export for each task. The module `name` lies beside the file whose address is
 * `beside`, and is an entry in scripts/command-line.ts.
 */
export async function startThreads(
  beside: string,
  name: string,
  { threads, ...options }: ThreadOptions,
): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    ...options,
    filename: new URL(`${name}.${FROM_SOURCE ? 'ts' : 'js'}`, beside).href,
    minThreads: threads,
    maxThreads: threads,
    ...(FROM_SOURCE && { execArgv: ['--import', new URL('load-typescript.mjs', import.meta.url).href] }),
  });
}
