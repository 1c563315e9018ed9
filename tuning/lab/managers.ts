import { STYLES } from '../../shared/engine/computer/styles.ts';
import type { Tuning } from '../../shared/engine/tuning.ts';
import { wordStyle } from '../../shared/manager/style-words.ts';
import { mean } from '../../shared/squad/averages.ts';
import type { Section } from './check.ts';
import type { Entrant } from './duel.ts';
import type { Lab } from './lab.ts';
import { describePlan } from './plans.ts';
import { search } from './search.ts';

function clubsAt(control: 'normal' | 'hard'): Entrant[] {
  return STYLES.map(({ opening }) => ({ plan: opening, control }));
}

export async function measureHard(lab: Lab, tuning: Tuning, seed: string): Promise<Section> {
  const matches = lab.size(20_000);
  const matchesByStyle = lab.size(6000);
  const [suited, ...byStyle] = (
    await lab.duels('Hard', tuning, [
      { one: { plan: 'suited', control: 'hard' }, others: [{ plan: 'suited', control: 'normal' }], matches, seed },
      ...clubsAt('hard').map((one) => ({ one, others: clubsAt('normal'), matches: matchesByStyle, seed })),
    ])
  ).map(({ share }) => share);
  return {
    title: 'The hard level against normal',
    method: `${matches} matches from the same plan, and ${matchesByStyle} for each style against all six`,
    checks: [
      { name: 'From the same plan', value: suited, least: 0.58 },
      { name: 'Across the styles', value: mean(byStyle), least: 0.58 },
      ...STYLES.map(({ id }, index) => ({ name: wordStyle(id).name, value: byStyle[index] })),
    ],
  };
}

/** A match with a hard side takes three times as long, so this search tries half as many plans as the other. */
const SEARCH_SCALE = 0.5;

export async function measureHardExploit(lab: Lab, tuning: Tuning, seed: string): Promise<Section> {
  const { plan, share } = await search(lab, tuning, 'Search against hard', clubsAt('hard'), seed, SEARCH_SCALE);
  return {
    title: 'The search for a plan that beats the hard level',
    method: `Best found: ${describePlan(plan)}`,
    checks: [{ name: 'The best fixed plan found, across the styles', value: share, most: 0.52 }],
  };
}

export async function measureAssistant(lab: Lab, tuning: Tuning, seed: string): Promise<Section> {
  const matches = lab.size(4000);
  const advised: Entrant = { plan: 'suited', control: 'manager', advised: true };
  const opponents: Entrant[] = [{ plan: 'suited', control: 'manager' }, { plan: 'suited' }];
  const [ignoring, substituting] = await lab.duels(
    'Assistant',
    tuning,
    opponents.map((other) => ({ one: advised, others: [other], matches, seed })),
  );
  return {
    title: 'Following the assistant',
    method: `from the same plan, looking every third minute and at breaks; ${matches} matches each`,
    checks: [
      { name: 'Against ignoring him', value: ignoring.share, least: 0.55 },
      { name: 'Against ignoring him, but making substitutions', value: substituting.share, least: 0.55 },
    ],
  };
}
