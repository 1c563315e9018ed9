import type { Translation } from '../area.ts';
import type { t } from '../en/squad-picker.ts';

export default {
  'match.label': 'Seus jogadores',
  'match.none': 'O elenco do seu clube',
  'career.label': 'Seus jogadores',
  'career.none': 'Um elenco novo',
  'pool.label': 'Jogadores do draft',
  'pool.none': 'Jogadores gerados',
  option: '{name} ({count, plural, one {# jogador} other {# jogadores}})',
  league: 'Seu elenco em {name}',
} satisfies Translation<typeof t>;
