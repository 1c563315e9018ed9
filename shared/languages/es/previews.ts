import type { Translation } from '../area.ts';
import type { t } from '../en/previews.ts';

export default {
  game: 'Dirige a tu equipo de fútbol en directo, entre amigos.',
  'challenge.title': '{name} te reta',
  'challenge.text': 'Enfréntate a {club} en directo. Sin registro.',
  seeking: '{club} busca rival',
  fixture: '{home} vs. {away}',
  watch: 'Míralo en directo en Dugout.',
  report: 'Mira la crónica y la repetición.',
  'cup.won': '{club} ha ganado {cup}',
  'cup.invited': 'Te invitan a dirigir uno de los {size, number} clubes en directo. Sin registro.',
  'cup.follow': 'Síguela en directo en Dugout.',
  'league.invited': 'Te invitan a dirigir un club en esta liga, temporada tras temporada. Sin registro.',
  'league.follow': 'Mira la clasificación y los resultados de la temporada {season}.',
} satisfies Translation<typeof t>;
