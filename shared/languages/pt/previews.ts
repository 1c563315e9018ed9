import type { Translation } from '../area.ts';
import type { t } from '../en/previews.ts';

export default {
  game: 'Comande seu time de futebol ao vivo, entre amigos.',
  'challenge.title': '{name} desafia você',
  'challenge.text': 'Enfrente {club} ao vivo. Sem cadastro.',
  seeking: '{club} procura um adversário',
  fixture: '{home} x {away}',
  watch: 'Assista ao vivo no Dugout.',
  report: 'Veja o resumo e o replay.',
  'cup.won': '{club} venceu {cup}',
  'cup.invited': 'Você recebeu um convite para comandar um dos {size, number} clubes ao vivo. Sem cadastro.',
  'cup.follow': 'Acompanhe ao vivo no Dugout.',
  'league.invited':
    'Você recebeu um convite para comandar um clube nesta liga, temporada após temporada. Sem cadastro.',
  'league.follow': 'Veja a classificação e os resultados da temporada {season}.',
} satisfies Translation<typeof t>;
