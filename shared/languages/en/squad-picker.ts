import { area } from '../area.ts';

export const t = area('squad-picker', {
  'match.label': 'Your players',
  'match.none': 'Your club’s squad',
  'career.label': 'Your players',
  'career.none': 'A new squad',
  'pool.label': 'Players to draft',
  'pool.none': 'Generated players',
  option: '{name} ({count, plural, one {# player} other {# players}})',
  league: 'Your squad in {name}',
});
