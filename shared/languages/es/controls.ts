import type { Translation } from '../area.ts';
import type { t } from '../en/controls.ts';

export default {
  close: 'Cerrar',
  dismiss: 'Descartar aviso',
  loading: 'Calentando…',
  'confirm.yes': 'Sí, {action}',
  'confirm.no': 'No, volver',
  'part.title': 'No se ha podido abrir',
  'part.failed': 'No se ha podido cargar esta parte de la página.',
  'part.offline': 'Esta parte de la página necesita conexión.',
  reload: 'Recargar la página',
  retry: 'Reintentar',
  reconnecting: 'Sin conexión. Reconectando…',
  outcomeUnknown: 'No hay conexión con el servidor, así que puede que se haya hecho o puede que no.',
  notReceived: 'No llegó al servidor. Inténtalo de nuevo.',
  'card.yellow': 'Tarjeta amarilla',
  'card.second-yellow': 'Segunda amarilla',
  'card.red': 'Tarjeta roja',
  goal: 'Gol',
  fitness: 'Energía {share, number, percent}',
  'link.copy': 'Copiar enlace',
  'link.copied': 'Copiado',
  'link.share': 'Compartir',
  'link.qr': 'Código QR del enlace',
  'link.localOnly':
    'Este enlace solo funciona en este equipo. Para que entren tus amigos, arranca el servidor con <code>--host 0.0.0.0</code>.',
  'standout.star': 'Estrella',
  'standout.weak': 'Punto débil',
} satisfies Translation<typeof t>;
