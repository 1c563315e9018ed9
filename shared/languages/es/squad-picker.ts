import type { Translation } from '../area.ts';
import type { t } from '../en/squad-picker.ts';

export default {
  'match.label': 'Tus jugadores',
  'match.none': 'La plantilla de tu club',
  'career.label': 'Tus jugadores',
  'career.none': 'Una plantilla nueva',
  'pool.label': 'Jugadores del draft',
  'pool.none': 'Jugadores generados',
  option: '{name} ({count, plural, one {# jugador} other {# jugadores}})',
  league: 'Tu plantilla en {name}',
} satisfies Translation<typeof t>;
