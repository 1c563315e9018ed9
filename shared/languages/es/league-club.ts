import type { Translation } from '../area.ts';
import type { t } from '../en/league-club.ts';

export default {
  cup: 'La copa',
  fixtures: 'Esta temporada',
  usualTeam: 'Elige tu equipo habitual',
  home: 'Local',
  away: 'Visitante',
  pick: 'Elegir',
  picked: 'Elegido',
  manages: 'Entrena a {club}',
  noClub: 'Ya no está en la liga',
  organiser: 'Organizador',
  managedBy: 'Lo entrena {name}',
  computer: 'Lo lleva la máquina. {style}: {description}',
  idle: 'Sin entrar últimamente',
  place: 'Puesto',
  rating: 'Media',
  parts: 'Páginas de tu club',
  'part.squad': 'Plantilla',
  'squad.hint': 'Abre un jugador para entrenarlo. Las cifras son de esta temporada.',
  'ground.hint':
    'Tu club cobra al acabar cada jornada. Con taquilla, televisión y premios ingresa unos {income, number} por jornada, y paga {wages, number} en salarios.',
  'rounds.income': '+{amount} por jornada',
  'rounds.output': '{amount} por jornada',
  'rounds.wait': '{rounds, plural, =1 {Falta # jornada} other {Faltan # jornadas}}',
  'rounds.intake':
    '{count, plural, =1 {# promesa} other {# promesas}} {rounds, plural, =1 {por jornada} other {cada # jornadas, más o menos}}',
  'rounds.nextIntake': 'Próxima hornada en {rounds, plural, =1 {# jornada} other {# jornadas}}.',
  'absence.injured': 'Lesionado: {matches, plural, one {# partido} other {# partidos}}',
  'absence.suspended': 'Sancionado: {matches, plural, one {# partido} other {# partidos}}',
  sessions:
    '{count, plural, =0 {Ya ha entrenado todo lo posible esta temporada.} one {Le queda # sesión de entrenamiento esta temporada.} other {Le quedan # sesiones de entrenamiento esta temporada.}}',
  payOff:
    'Rescindir su contrato cuesta {amount, number}. Pasa a ser agente libre, y cualquier club puede ofertar por él.',
  freeAgent: 'Agente libre',
  fitness: 'Energía',
  form: 'Forma',
  potential: 'Potencial',
  value: 'Valor',
  wage: 'Salario por jornada',
  until: 'Hasta la temporada',
  matches: 'Cifras',
  career: 'En esta liga',
  'part.overview': 'Resumen',
  growth: 'Evolución',
  'growth.peak': 'Techo',
  'growth.chart': 'Su media en cada temporada, hasta hoy: {ratings}.',
  'growth.rising':
    'Su media por edad. Los ojeadores esperan que su techo esté entre {least, number, ::.0} y {most, number, ::.0}.',
  'growth.peaked': 'Su media por edad. Los ojeadores creen que ya solo subirá entrenando.',
  retired: 'Retirado tras la temporada {season}',
  lastSeason: 'Su última temporada',
  'growth.retired': 'Su media según la edad.',
  formEffect:
    'En su próximo partido rinde {points, number, ::.0} {sign, select, up {por encima} other {por debajo}} de su media.',
} satisfies Translation<typeof t>;
