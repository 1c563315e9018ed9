import type { Translation } from '../area.ts';
import type { t } from '../en/replay.ts';

export default {
  title: 'Repetición',
  loading: 'Rebobinando…',
  report: 'Crónica',
  play: 'Reproducir',
  pause: 'Pausa',
  previousGoal: 'Gol anterior',
  nextGoal: 'Gol siguiente',
  highlights: 'Mejores jugadas',
  nextChance: 'Siguiente ocasión',
  toEnd: 'Saltar al resultado',
  home: 'Inicio',
  speed: 'Velocidad',
  time: 'Tiempo de partido',
  goals: 'Goles',
  jump: 'Ir a un gol',
  'key.space': 'Espacio',
  'key.toggle': 'Reproducir o pausar',
  'key.step': 'Un minuto atrás o adelante',
  'share.title': 'Compartir la repetición',
  'share.link': 'Enlace a la repetición',
  'share.fromHere': 'Empezar en este momento',
} satisfies Translation<typeof t>;
