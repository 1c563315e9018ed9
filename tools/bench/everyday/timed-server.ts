import { MeasuredServer } from '../../harness/measured-server.ts';
import type { Figures } from './figures.ts';

export const METRICS_TOKEN = 'for-the-everyday-benchmark';

/** A build, and the store that it is to use. */
export interface Installation {
  cli: string;
  environment: Record<string, string>;
}

interface Ask {
  /** For the path's `{id}`. */
  id?: string;
  /** For the path's other blanks. */
  params?: Record<string, string>;
  query?: string;
  token?: string | null;
  /** Text is sent as a file. */
  body?: object | string;
  /** Sets the row apart from the route's usual one. */
  note?: string;
}

/** The built server in a process of its own, with a stopwatch on all that is asked of it. */
export class TimedServer {
  readonly url: string;

  private constructor(
    readonly process: MeasuredServer,
    readonly figures: Figures,
  ) {
    this.url = process.url;
  }

  static async start({ cli, environment }: Installation, figures: Figures): Promise<TimedServer> {
    const server = await MeasuredServer.start(cli, ['serve'], { ...environment, DUGOUT_METRICS_TOKEN: METRICS_TOKEN });
    await server.read('watch');
    return new TimedServer(server, figures);
  }

  async time<T>(row: string, work: () => Promise<T>): Promise<T> {
    const before = await this.process.read();
    const startedAt = performance.now();
    const result = await work();
    const value = performance.now() - startedAt;
    const { cpuMs, heldMs } = await this.process.read();
    this.figures.add(row, { value, cpuMs: cpuMs - before.cpuMs, heldMs });
    return result;
  }

  /** `route` is as the OpenAPI document has it, such as `GET /api/matches/{id}`. */
  async ask<T>(route: string, ask: Ask = {}): Promise<T> {
    const text = await this.time(ask.note ? `${route}, ${ask.note}` : route, () => this.send(route, ask));
    return text.startsWith('{') ? JSON.parse(text) : (text as T);
  }

  /** Untimed. Unlike the client, it waits as long as it takes. */
  async send(route: string, { id = '', params, query = '', token, body }: Ask): Promise<string> {
    const [method, path] = route.split(' ');
    const filled = path.replace(/\{(\w+)\}/g, (_, name) => params?.[name] ?? id);
    const response = await fetch(`${this.url}${filled}${query}`, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(typeof body === 'object' && { 'content-type': 'application/json' }),
      },
      body: typeof body === 'object' ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${route} answered ${response.status}: ${text}`);
    return text;
  }

  async stop(): Promise<void> {
    await this.process.stop({ cleanly: true });
    if (this.process.complaints) throw new Error(`The server complained: ${this.process.complaints}`);
  }
}

export async function withServer<T>(
  installation: Installation,
  figures: Figures,
  use: (server: TimedServer) => Promise<T>,
): Promise<T> {
  const server = await TimedServer.start(installation, figures);
  return use(server).finally(() => server.stop());
}
