import { area } from '../area.ts';

export const t = area('season-review', {
  promoted: 'Promoted',
  relegated: 'Relegated',
  retirements: 'Retirements',
  retired:
    '{club}, at {age, number}, after {played, plural, =1 {# match} other {# matches}} and {goals, plural, =1 {# goal} other {# goals}} in this league',
  intake: 'The new intake',
  'intake.free': 'The most promising young free agents.',
  bestPlayer: 'Player of the season',
  'squad.rose': 'Your most improved',
  'squad.fell': 'Your players in decline',
  'retirements.all': 'Show all ({count, number})',
});
