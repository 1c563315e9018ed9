import type { Browser } from 'playwright-core';
import { Cups } from '../../../client/connection/cups.ts';
import { Dugout } from '../../../client/connection/index.ts';
import { launchChromium } from '../../../client/testing/chromium.ts';
import { command, guest, keepPlaying } from '../../../server/testing/players.ts';
import { percentile } from '../../harness/percentile.ts';
import { onPhone, type Phone } from '../../harness/phone.ts';
import type { Figures } from './figures.ts';
import type { Originals } from './originals.ts';
import type { Size } from './sizes.ts';

const LOADS = 3;
const WATCH_MS = 6000;
/** Lets what a screen does on arrival end before its frames are counted. */
const SETTLE_MS = 1000;

interface Visit {
  browser: Browser;
  url: string;
  figures: Figures;
}

async function load({ figures }: Visit, phone: Phone, name: string, path: string, selector: string): Promise<void> {
  const value = await phone.load(path, selector);
  figures.add(`Screen: ${name}, until shown`, { value, cpuMs: await phone.busyMs() });
}

async function watch({ figures }: Visit, { page, busyMs }: Phone, name: string): Promise<void> {
  await page.waitForTimeout(SETTLE_MS);
  const before = await busyMs();
  const { framesMs, tasksMs } = await page.evaluate<Record<string, number[]>>(`probe.watch(${WATCH_MS})`);
  const cpuMs = ((await busyMs()) - before) / framesMs.length;
  figures.add(`Screen: ${name}, median frame`, { value: percentile(framesMs, 50), cpuMs });
  figures.add(`Screen: ${name}, 99th percentile frame`, { value: percentile(framesMs, 99) });
  figures.add(`Screen: ${name}, longest task over 50 ms`, { value: Math.max(0, ...tasksMs) });
}

async function timeMatch(visit: Visit, { paceMs }: Size): Promise<void> {
  const manager = await guest(visit.url);
  const { id } = await manager.createMatch({ opponent: 'ai', paceMs });
  const live = manager.follow(id);
  keepPlaying(live);
  await onPhone(visit, manager.token as string, async (phone) => {
    await load(visit, phone, 'team sheet before a match', `/match/${id}`, '.tactics-token');
    await command(manager, id, { type: 'ready' });
    for (let count = 0; count < LOADS; count++) await load(visit, phone, 'match', `/match/${id}`, '.pitch-view canvas');
    await watch(visit, phone, 'match');
  }).finally(() => live.close());
}

async function timeCup(visit: Visit, { token, longCupId }: Originals): Promise<void> {
  const cups = new Cups(new Dugout(visit.url, token));
  await cups.command(longCupId, { type: 'play-out', on: false });
  await cups.command(longCupId, { type: 'configure', paceMs: 1000 });
  await cups.command(longCupId, { type: 'start-round', round: (await cups.view(longCupId)).round });
  await onPhone(visit, token, async (phone) => {
    for (let count = 0; count < LOADS; count++) await load(visit, phone, 'cup', `/cup/${longCupId}`, 'a.score-card');
    await watch(visit, phone, 'cup in play');
  });
}

async function stillScreens(url: string, originals: Originals, size: Size): Promise<string[][]> {
  const { token, matchId, leagueId } = originals;
  const club = await new Dugout(url, token).call('GET /api/leagues/:id/club', { id: leagueId });
  const league = `/league/${leagueId}`;
  return [
    ['home', '/', '.place-card'],
    ['history', '/matches', '.fixture'],
    ['club', '/club', '.club-banner'],
    ['replay', `/replay/${matchId}`, '.pitch-view canvas'],
    ['league', league, '.division-table tr'],
    ["league's fixtures", `${league}/fixtures`, '.fixtures-page'],
    ["league's team sheet", `${league}/team`, '.tactics-token'],
    ["league's market", `${league}/market`, '.player-row'],
    ["league's news", `${league}/news`, '.news-page li'],
    ["league's history", `${league}/history`, '.season-cards li'],
    ["league's past season", `${league}/season/${size.league.seasons}`, '.league-columns tr'],
    ["league's club", `${league}/club/${club.id}`, '.league-profile'],
    ["league's player", `${league}/player/${club.players[0].id}`, '.player-summary'],
  ];
}

export async function timeScreens(url: string, figures: Figures, originals: Originals, size: Size): Promise<void> {
  const visit = { browser: await launchChromium(), url, figures };
  try {
    await onPhone(visit, originals.token, async (phone) => {
      for (const [name, path, selector] of await stillScreens(url, originals, size)) {
        for (let count = 0; count < LOADS; count++) await load(visit, phone, name, path, selector);
      }
    });
    await timeMatch(visit, size);
    await timeCup(visit, originals);
  } finally {
    await visit.browser.close();
  }
}
