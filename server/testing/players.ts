import { randomBytes } from 'node:crypto';
import { Dugout } from '../../client/connection/index.ts';
import type { NewMatch } from '../../shared/protocol/matches.ts';
import { eventually } from './eventually.ts';

export async function guest(url: string, name = 'Ann') {
  const dugout = new Dugout(url);
  await dugout.signUp(name);
  return dugout;
}

let sent = 0;

export function command(manager: Dugout, id: string, body: object) {
  return manager.request('POST', `/api/matches/${id}/commands`, { id: `test-${++sent}`, ...body });
}

/** Two guests in a lobby, neither of them ready. */
export async function challenge(url: string, options: Partial<NewMatch> = {}) {
  const [home, away] = await Promise.all([guest(url, 'Ann'), guest(url, 'Bob')]);
  const { id, invite = '' } = await home.createMatch({ opponent: 'human', paceMs: 10, ...options });
  await away.join(id, invite);
  const kickOff = async () => {
    for (const manager of [home, away]) await command(manager, id, { type: 'ready' });
  };
  return { id, invite, home, away, kickOff };
}

/** Keeps a manager who is present from holding the match up at a break or an injury. */
export function keepPlaying(live: ReturnType<Dugout['follow']>) {
  let answered = '';
  return live.subscribe(() => {
    const view = live.getSnapshot().view;
    const kind = view?.facts.wait?.kind;
    const wait = `${kind}${view?.record.moment}`;
    if (wait === answered || !(kind === 'break' || (kind === 'decision' && view?.bench?.desk?.decision))) return;
    answered = wait;
    live.send({ type: kind === 'break' ? 'ready' : 'play-on' }).catch(() => {});
  });
}

export function finished(viewer: Dugout, id: string) {
  return eventually(`the end of ${id}`, async () => {
    const report = await viewer.report(id);
    return report.status === 'finished' ? report : null;
  });
}

/** Reads a stream as it comes. `done` resolves when the server ends it, or the connection breaks. */
export async function openStream(url: string, id: string, token?: string | null) {
  const abort = new AbortController();
  const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${url}/api/matches/${id}/stream`, { headers, signal: abort.signal });
  const stream = { response, text: '', close: () => abort.abort(), messages: () => parseStream(stream.text) };
  const done = (async () => {
    for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) stream.text += text;
  })().catch(() => {});
  return Object.assign(stream, { done });
}

function parseStream(text: string) {
  return [...text.matchAll(/event: (.+)\n(?:id: (.+)\n)?data: (.+)\n\n/g)].map(([, event, id, data]) => ({
    event,
    id,
    data: JSON.parse(data),
  }));
}

/** Makes the match's story large, whatever compresses it. */
export async function fillChat(live: ReturnType<Dugout['follow']>) {
  for (let line = 0; line < 50; line++) await live.say(randomBytes(210).toString('base64'));
}
