import { eventually } from '../eventually.ts';
import { runCli, untilServing } from '../servers.ts';
import { freePort, query, startPostgres, startRedis } from './programs.ts';
import { buildRelease } from './release.ts';

type Environment = Record<string, string>;

export type Member = Awaited<ReturnType<Cluster['add']>>;

/** Real processes on a real Redis and a real PostgreSQL, all of its own. */
export class Cluster {
  private readonly started: ReturnType<typeof runCli>[] = [];

  private constructor(
    readonly redis: Awaited<ReturnType<typeof startRedis>>,
    readonly postgres: Awaited<ReturnType<typeof startPostgres>>,
    readonly release: Awaited<ReturnType<typeof buildRelease>>,
    public databaseUrl: string,
  ) {}

  static async open() {
    // Tests share one build. The benchmarks and the chaos run have none.
    const cli = process.env.DUGOUT_TEST_CLI;
    const building = cli ? { cli, remove() {} } : buildRelease();
    const [redis, postgres, release] = await Promise.all([startRedis(), startPostgres(), building]);
    return new Cluster(redis, postgres, release, await postgres.createDatabase());
  }

  /** Every line logged as an error by any process so far, and anything that was no log line at all. */
  get complaints() {
    const lines = this.started.flatMap(({ output }) => output.stderr.split('\n'));
    return lines.filter((line) => line && !/^\{"level":[1-4]0,/.test(line));
  }

  run(args: string[], environment: Environment = {}, cli = this.release.cli) {
    const running = runCli(args, { DATABASE_URL: this.databaseUrl, REDIS_URL: this.redis.url, ...environment }, cli);
    this.started.push(running);
    return running;
  }

  async add(environment: Environment = {}, cli = this.release.cli) {
    const settings = { PORT: String(await freePort()), ...environment };
    return { ...(await untilServing(this.run(['serve'], settings, cli))), settings };
  }

  query(text: string, ...values: unknown[]) {
    return query(this.databaseUrl, text, values);
  }

  /** The address of the process that holds a match or a cup. */
  async ownerOf(id: string, table: 'matches' | 'cups' = 'matches'): Promise<string | undefined> {
    const text = `select address from ${table} join processes on processes.id = owner where ${table}.id = $1 and epoch > 0`;
    return (await this.query(text, id))[0]?.address;
  }

  movedFrom(member: Member, id: string, table?: 'cups') {
    return eventually('a takeover', async () => ![member.url, undefined].includes(await this.ownerOf(id, table)));
  }

  /** Kills every process. */
  async empty() {
    for (const { child } of this.started) child.kill('SIGKILL');
    await Promise.all(this.started.splice(0).map(({ exited }) => exited));
  }

  async close() {
    await this.empty();
    await Promise.all([this.redis.stop(), this.postgres.close()]);
    this.release.remove();
  }
}
