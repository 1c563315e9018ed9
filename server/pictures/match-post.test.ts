import { expect, test } from 'vitest';
import { startMatch } from '../../shared/engine/match.ts';
import { playOut } from '../../shared/engine/step.ts';
import { leagueClubs } from '../../shared/manager/fixtures.ts';
import { wholeRecord } from '../../shared/view/programme.ts';
import { reportOf } from '../../shared/view/report.ts';
import { DEFAULT_TUNING } from '../../tuning/default.ts';
import { resultPost } from './match-post.ts';

test('a result has every goal under its scorer, the xG, and every kick of a shoot-out', () => {
  const teams = leagueClubs('pictures', DEFAULT_TUNING).slice(0, 2);
  const setup = { model: 'possession', neutral: true, knockout: true, teams };
  let report: ReturnType<typeof reportOf>;
  for (let seed = 0; !report?.shootout || report.score[0] === 0; seed++) {
    report = reportOf(wholeRecord(playOut(startMatch(setup, `${seed}`, DEFAULT_TUNING))));
  }
  const card = { ...report, ending: 'extra-time', managers: [{ name: 'Ann' }, null], levels: [null, 'hard'] };
  const { picture, lines } = resultPost(card, report, { title: '', subtitle: '' });
  expect(picture.scorers.map((own) => own.flatMap(({ minutes }) => minutes.split(', ')).length)).toEqual(report.score);
  expect(picture.kicks.map((own) => own.filter(Boolean).length)).toEqual(report.shootout);
  expect(picture.statistics[0].texts).toEqual(report.teams.map(({ statistics }) => statistics.xg.toFixed(2)));
  expect(picture).toMatchObject({ status: 'After extra time', notes: [`Pens ${report.shootout.join('–')}`] });
  expect(lines).toContain('Ann v Computer (hard)');
});
