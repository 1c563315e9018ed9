import type { Translation } from '../area.ts';
import type { t } from '../en/notifications.ts';

export default {
  title: 'Notificaciones',
  off: 'Entérate de un partido, un reto o una oferta aunque Dugout esté cerrado.',
  on: 'Este dispositivo te avisa de:',
  turnOn: 'Activar notificaciones',
  turnOff: 'Desactivarlas todas',
  notAllowed: 'Se cerró la pregunta del navegador, así que siguen desactivadas.',
  noService:
    'Este navegador no pudo contactar con su servicio de notificaciones. Puede estar desactivado en sus ajustes o en una ventana privada.',
  'kind.kick-off': 'Un partido a punto de empezar',
  'kind.ready': 'Un rival que ya te espera',
  'kind.challenge': 'Un reto',
  'kind.offer': 'Una oferta de intercambio o de hora para jugar',
  'kind.bids': 'Las ofertas abiertas, si participabas',
  'kind.result': 'Un partido que te perdiste, sin el marcador',
  'obstacle.insecure':
    'Los navegadores solo permiten notificaciones con HTTPS, y esta dirección usa HTTP. El anfitrión del servidor puede cambiarlo.',
  'obstacle.not-installed':
    'Un iPhone o iPad solo da notificaciones a una app de la pantalla de inicio. Añade Dugout, ábrelo y actívalas en sus Ajustes.',
  'obstacle.unsupported':
    'Este navegador no tiene notificaciones. Suele pasar en el navegador de una app de chat y en una ventana privada.',
  'obstacle.denied':
    'Las notificaciones de Dugout están bloqueadas. Permítelas en los ajustes del navegador para este sitio, o en los del dispositivo para esta app, y vuelve aquí.',
  'calendar.title': 'O usa tu calendario',
  'calendar.text': 'Puede recordarte cada partido de liga que tenga hora, en cualquier dispositivo.',
  'calendar.none': 'Cuando estés en una liga, podrás llevar sus partidos a tu calendario.',
} satisfies Translation<typeof t>;
