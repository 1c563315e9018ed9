import type { Translation } from '../area.ts';
import type { t } from '../en/home.ts';

export default {
  title: 'Dirige tu equipo de fútbol en directo',
  headline: 'Gana a tus amigos en la pizarra. <em>En directo.</em>',
  pitch: 'Dos entrenadores, un partido, seis minutos. Elige tu once, lee el partido y cámbialo sobre la marcha.',
  playComputer: 'Jugar contra la máquina',
  challenge: 'Retar a un amigo',
  quick: 'Partido rápido',
  cup: 'Organizar una copa',
  newHere:
    '¿Primera vez? <easy>Empieza en fácil</easy>. ¿Ya sabes jugar? <hard>Prueba en difícil</hard> o <own>pon tus condiciones</own>.',
  otherLevels:
    'La máquina también juega <easy>en fácil</easy>, <hard>en difícil</hard> o <own>con tus condiciones</own>.',
  steps: 'Cómo funciona',
  'step.link': 'Envía un enlace',
  'step.read': 'Lee el partido',
  'step.change': 'Cámbialo',
  'stepText.link': 'Tu amigo lo abre en cualquier teléfono o portátil. Nadie se registra y cada uno recibe un club.',
  'stepText.read': 'Sigue cada jugada en directo. Tu ayudante te dice dónde se gana y dónde se pierde.',
  'stepText.change':
    'Cambia de formación, presiona más arriba o mete piernas frescas, mientras tu rival intenta lo mismo.',
  live: 'En directo',
  retrying: '{problem} Reintentando…',
  looking: 'Buscando partidos…',
  noneLive: 'No hay partidos públicos en juego',
  noneLiveText: 'Aquí aparecen los partidos rápidos y los retos públicos, para que cualquiera los vea.',
  league: 'Crear una liga',
  career: 'Modo carrera',
} satisfies Translation<typeof t>;
