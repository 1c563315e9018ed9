import type { Translation } from '../area.ts';
import type { t } from '../en/season-review.ts';

export default {
  promoted: 'Ascienden',
  relegated: 'Descienden',
  retirements: 'Retiradas',
  retired:
    '{club}, a los {age, number}, tras {played, plural, =1 {# partido} other {# partidos}} y {goals, plural, =1 {# gol} other {# goles}} en esta liga',
  intake: 'La nueva hornada',
  'intake.free': 'Los jóvenes agentes libres que más prometen.',
  bestPlayer: 'Jugador de la temporada',
  'squad.rose': 'Los tuyos que más mejoran',
  'squad.fell': 'Los tuyos que van a menos',
  'retirements.all': 'Ver todas ({count, number})',
} satisfies Translation<typeof t>;
