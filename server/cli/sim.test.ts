import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli, scratchFolder } from '../testing/servers.ts';

const sim = (...args) => runCli(['sim', ...args]).exited;

async function reports(...args) {
  const { stdout } = await sim('--format=jsonl', ...args);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('a side at the hard level changes formation, and one at the normal level does not', async () => {
  const played = await reports('--seed=levels', '--matches=5', '--away-level=hard');
  const reshapes = ({ events }, side) => {
    const shapes = events.filter((event) => event.type === 'shape' && event.side === side);
    return new Set(shapes.map(({ withBall, withoutBall }) => withBall.formation + withoutBall.formation)).size > 1;
  };
  expect(['home', 'away'].map((side) => played.some((report) => reshapes(report, side)))).toEqual([false, true]);
});

test('the same seed gives the same matches in every format, and another seed others', async () => {
  const args = ['--seed', 'same', '--matches', '20', '--knockout'];
  const [first, again, other, summary] = await Promise.all([
    reports(...args),
    reports(...args),
    reports(...args, '--seed=other'),
    sim(...args),
  ]);
  expect(again).toEqual(first);
  expect(other.map(({ score }) => score)).not.toEqual(first.map(({ score }) => score));
  expect(first.filter(({ winner }) => winner === null)).toEqual([]);
  const goals = first.reduce((sum, { score }) => sum + score[0] + score[1], 0);
  expect(summary.stdout).toMatch(new RegExp(`^Goals +${(goals / 20).toFixed(2)}$`, 'm'));
});

test('one match is told as commentary, with the seed that would play it again', async () => {
  expect((await sim()).stdout).toMatch(
    /Kick-off\.[\s\S]*Half-time[\s\S]*Full time[\s\S]*Possession[\s\S]*Seed: \w+\n$/,
  );
});

test('commentary is in the language asked for, and an unknown one is refused', async () => {
  const [spanish, portuguese] = await Promise.all([sim('--lang', 'es'), sim('--lang', 'pt')]);
  expect(spanish.stdout).toMatch(/Descanso: [\s\S]*Final: [\s\S]*Posesión[\s\S]*Semilla: \w+\n$/);
  expect(portuguese.stdout).toMatch(/Intervalo: [\s\S]*Fim de jogo: [\s\S]*Posse de bola/);
  const french = await sim('--lang', 'fr');
  expect(french).toMatchObject({ code: 1, stdout: '' });
  expect(french.stderr).toContain('--lang takes one of en, es, pt, not "fr".');
});

test('a season is 380 reports between 20 clubs', async () => {
  const season = await reports('--league', '--seasons', '1', '--model', 'sums', '--seed', 'a');
  expect(season).toHaveLength(380);
  expect(new Set(season.map(({ teams }) => `${teams[0].name} v ${teams[1].name}`)).size).toBe(380);
});

test('a side can come from a squad file', async () => {
  const folder = scratchFolder();
  const file = join(folder.path, 'mates.csv');
  writeFileSync(file, 'Name;Position;Skill\nAda;GK;6,5\n');
  const [{ teams }] = await reports('--home', file, '--away', '3').finally(folder.remove);
  expect(teams[0].players).toContainEqual(expect.objectContaining({ name: 'Ada', line: 'GK' }));
});

test('a reader that has had enough ends the run quietly', async () => {
  const { child, exited } = runCli(['sim', '--matches', '1000000', '--format', 'jsonl', '--threads', '2']);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await exited).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  [['--home', '21'], /--home takes a rating from 1 to 20/],
  [['--matches', '0'], /whole number from 1/],
  [['--threads', '1.5'], /--threads.*whole number from 1 to 256/],
  [['--model', 'dice'], /possession, lines, sums/],
  [['--league', '--knockout'], /cannot be used with/],
])('%j is refused, with the reason', async (args, reason) => {
  expect(await sim(...args)).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(reason) });
});

test.each([
  ['--matches=40', '--format=text', '--lang=es'],
  ['--matches=80', '--format=jsonl', '--knockout', '--away-level=hard'],
  ['--seasons=2', '--model=sums'],
])('the output of %s %s is the same on any number of threads', async (...args) => {
  const [one, two] = await Promise.all([1, 2].map((threads) => sim('--seed=a', `--threads=${threads}`, ...args)));
  expect(one).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/\d/) });
  expect(two).toEqual(one);
});
