import { isLoopback, type Links } from '../platform/links.ts';
import { readSettings, type Settings } from '../platform/settings.ts';
import { setServerV8Flags } from '../platform/v8-flags.ts';

const SHUTDOWN_MS = 20_000;

export interface ServeFlags {
  host?: string;
  port?: string;
  dataDir?: string;
}

function greeting(settings: Settings, links: Links): string {
  const lines = [`Dugout is running at ${links.local}`];
  if (settings.proxies > 0) lines.push(`Friends can join at ${settings.publicUrl ?? 'the address of its proxy'}`);
  else if (!isLoopback(new URL(links.shared).hostname)) lines.push(`Friends can join at ${links.shared}`);
  else if (links.local.includes(settings.host)) {
    lines.push(
      'Only this computer can reach it. To let in friends on your network, start it with --host 0.0.0.0',
      '(from a checkout: npm start -- --host 0.0.0.0).',
    );
  } else lines.push('This computer is on no network, so there is no address to share yet.');
  const store = settings.cluster ? "the cluster's database" : settings.dataDir;
  return [...lines, `Clubs and matches are kept in ${store}. Press Ctrl+C to stop.`].join('\n');
}

export async function serve(flags: ServeFlags, builtPage: string): Promise<void> {
  const { env } = process;
  const settings = readSettings({
    ...env,
    HOST: flags.host ?? env.HOST,
    PORT: flags.port ?? env.PORT,
    DUGOUT_DATA_DIR: flags.dataDir ?? env.DUGOUT_DATA_DIR,
    DUGOUT_CLIENT_DIR: env.DUGOUT_CLIENT_DIR || builtPage,
  });
  // The handlers stay, because Ctrl+C under npm arrives twice, and the second must not cut the shutdown short.
  const told = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  const { startServer } = await import('../start.ts');
  const server = await startServer(settings);
  setServerV8Flags();
  console.log(greeting(settings, server.app.links));

  await told;
  setTimeout(() => {
    console.error('Dugout could not stop cleanly. Its matches will be recovered at the next start.');
    process.exit(1);
  }, SHUTDOWN_MS);
  await server.close();
  const where = settings.cluster ? 'in another process, or at the next start' : 'at the next start';
  console.log(`Dugout has stopped. Matches under way will go on ${where}.`);
  process.exit(0);
}
