import type { Translation } from '../../area.ts';
import type { t } from '../../en/refusals/matches.ts';

export default {
  'not-found.match': 'No existe ese partido.',
  'not-found.called-off': 'Este partido se canceló.',
  'not-found.declined': '{name} rechazó el reto.',
  'not-found.called-off-by': '{name} canceló este partido.',
  'not-found.left': '{name} se fue antes del saque inicial, así que el partido se canceló.',
  'not-found.search-ended': 'Esta búsqueda de partido rápido terminó tras un minuto sin nadie presente.',
  'not-found.paired': 'Esta búsqueda encontró rival en otro partido. Pide otra vez un partido rápido para ir allí.',
  'not-a-challenge': 'Solo un reto se puede dejar para que se juegue sin ti.',
  'too-late.wait': 'El partido ya ha empezado. Puedes tomar el mando ahora.',
  'too-late.rematch': 'La revancha ya está acordada. Puedes cancelarla antes de que empiece.',
  'no-rematch.account': 'Tu rival ha borrado su cuenta.',
  'not-over.plans': 'Los planes de un partido se pueden ver cuando ha terminado.',
  'not-over.export': 'Un partido se puede exportar cuando ha terminado.',
  'not-over.cup-export':
    'Muestra los dos planes, así que un partido de copa se puede exportar cuando la copa ha terminado.',
  'not-running': 'El reloj está parado.',
  'no-pauses-left': 'Ya has usado tus dos pausas.',
  'not-over.rematch': 'Termina primero este partido.',
  'no-rematch': 'Solo los amistosos tienen revancha.',
  'not-your-pause': 'Solo el equipo que pidió la pausa puede terminarla antes.',
  'bad-invite.match': 'Esa invitación no es de este partido. Pide el enlace otra vez.',
  'not-a-manager': 'Solo los dos entrenadores del partido pueden hacer eso.',
  'too-many-commands': 'Un equipo puede enviar {most, number} órdenes por partido.',
  'recently-declined':
    '{name} rechazó tu último reto. Puedes enviar otro en {hours, plural, one {# hora} other {# horas}}, o aceptar uno suyo.',
  'not-played': 'Solo puedes retar a alguien con quien hayas jugado. Envíale un enlace.',
  'not-challenged': 'Este reto no es para ti.',
  'own-match': 'Este partido es tuyo. Envía el enlace a un amigo.',
  'taken.side': 'Otra persona ya lleva este equipo. Aún puedes ver el partido.',
  'too-late': 'Solo se puede cancelar un amistoso que no ha empezado.',
  'no-token.chat': 'Elige un nombre para chatear.',
  'not-started.call-off': 'El partido no ha empezado. Cancélalo en su lugar.',
} satisfies Translation<typeof t>;
