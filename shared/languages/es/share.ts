import type { Translation } from '../area.ts';
import type { t } from '../en/share.ts';

export default {
  share: 'Compartir',
  'share.table': 'Compartir la clasificación',
  'share.round': 'Compartir esta ronda',
  'share.champion': 'Compartir el título',
  'share.signing': 'Compartir este fichaje',
  text: 'Texto y enlace',
  'send.picture': 'Compartir imagen',
  'send.text': 'Compartir enlace',
  'send.failed': 'Este dispositivo no pudo compartirlo. Cópialo o guárdalo.',
  'copy.text': 'Copiar texto',
  'copy.picture': 'Copiar imagen',
  'copy.failed': 'El navegador no dejó copiarla. Guarda la imagen.',
  copied: 'Copiado',
  save: 'Guardar imagen',
} satisfies Translation<typeof t>;
