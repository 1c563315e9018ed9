import type { Translation } from '../../area.ts';
import type { t } from '../../en/refusals/limits.ts';

export default {
  'rate-limited.requests': 'Demasiadas peticiones desde esta dirección. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.signIns':
    'Demasiados invitados nuevos e inicios de sesión desde esta dirección. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.newMatchesByAddress':
    'Demasiados partidos nuevos desde esta dirección. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.newMatches': 'Demasiados partidos nuevos. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.challenges': 'Has retado a este entrenador demasiadas veces. Vuelve a intentarlo en una hora.',
  'rate-limited.newCupsByAddress':
    'Demasiadas copas nuevas desde esta dirección. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.newCups': 'Demasiadas copas nuevas. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.commands': 'Demasiadas órdenes. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.edits': 'Demasiados cambios en tu perfil. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.deals': 'Demasiadas operaciones en tu club. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.passwords': 'Demasiados intentos de contraseña. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.passcodes':
    'Demasiadas claves incorrectas desde esta dirección. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.exports': 'Demasiadas exportaciones. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.squadFiles': 'Demasiados archivos de plantilla. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.squadFilesByAddress':
    'Demasiados archivos de plantilla desde esta dirección. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.pictures':
    'Demasiadas imágenes nuevas desde esta dirección. Inténtalo de nuevo en {seconds, number} s.',
  'rate-limited.picturesWaiting': 'Hay demasiadas imágenes en espera. Inténtalo de nuevo en {seconds, number} s.',
  'rate-limited.chat': 'Demasiados mensajes. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.chatByAddress': 'Demasiados mensajes desde esta dirección. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.reactions': 'Demasiadas reacciones. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.reactionsInRoom': 'Demasiadas reacciones en este partido. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.stories': 'Demasiadas peticiones del historial. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.connections':
    'Demasiadas conexiones abiertas desde esta dirección. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.uploads': 'Demasiados archivos grandes a la vez. Vuelve a intentarlo en {seconds, number} s.',
  'rate-limited.storage':
    'Eso supera lo que un entrenador puede guardar en un día. Vuelve a intentarlo en {hours, plural, one {# hora} other {# horas}}.',
  'rate-limited.storageByAddress':
    'Eso supera lo que esta dirección puede guardar en un día. Vuelve a intentarlo en {hours, plural, one {# hora} other {# horas}}.',
  'rate-limited.commandBytes':
    'Ya has enviado todas las órdenes de un día. Vuelve a intentarlo en {hours, plural, one {# hora} other {# horas}}.',
  'rate-limited.commandBytesByAddress':
    'Esta dirección ya ha enviado todas las órdenes de un día. Vuelve a intentarlo en {hours, plural, one {# hora} other {# horas}}.',
  'too-many-running.manager':
    'Puedes tener {most, number} partidos en marcha a la vez, y una copa cuenta uno por cada dos clubes. Termina un partido o cancela una copa primero.',
  'too-many-running.address':
    'Esta dirección puede tener {most, number} partidos en marcha a la vez, y una copa cuenta uno por cada dos clubes. Espera a que terminen algunos.',
} satisfies Translation<typeof t>;
