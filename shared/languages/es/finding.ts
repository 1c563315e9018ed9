import type { Translation } from '../area.ts';
import type { t } from '../en/finding.ts';

export default {
  send: 'Envía el reto',
  link: 'Enlace para tu rival',
  taunt: '¿Crees que puedes ganarme desde el banquillo?',
  firstToAccept: 'Jugarás contra quien lo acepte primero. Elige tu once mientras esperas.',
  sent: 'Reto enviado',
  sentTo: '{name} lo verá en su página de inicio. Elige tu once mientras esperas, o envíale también el enlace.',
  spectators: 'Invitar a espectadores',
  watchLink: 'Enlace para verlo',
  watchMessage: 'Mira este partido en directo',
  quick: 'Partido rápido',
  looking: 'Buscando rival…',
  next: 'Jugarás contra la próxima persona que pida un partido rápido.',
  nobody: 'Ahora nadie más busca partido. Sigue esperando o juega contra la máquina.',
  online:
    '{count, plural, =0 {No hay más entrenadores en línea.} one {Hay # entrenador más en línea.} other {Hay # entrenadores más en línea.}}',
  computerInstead: 'Mejor contra la máquina',
} satisfies Translation<typeof t>;
