import type { Translation } from '../area.ts';
import type { t } from '../en/decisions.ts';

export default {
  title: 'Decisiones de la jornada',
  cash: '{cash, number} para gastar',
  none: 'No hay nada pendiente. Tu club vuelve a cobrar al acabar la jornada.',
  'reason.offer': 'Acéptalo o recházalo.',
  'reason.vote': 'Es entre {name} y {other}, y es desigual.',
  'title.opened': 'Se abrieron las ofertas',
  'reason.opened': 'Ganaste {won, number} de {bids, number}.',
  'title.sealed': '{bids, plural, one {# oferta secreta} other {# ofertas secretas}}',
  'reason.sealed': 'Puedes cambiar de idea hasta que acabe la jornada.',
  'title.rest': '¿Dar descanso a {name}?',
  'reason.rest':
    'Tiene un {fitness, number, percent} de energía.{others, plural, =0 {} one { Hay # más cansado.} other { Hay # más cansados.}}',
  'title.renew': '¿Renovar a {name}?',
  'reason.renew':
    '{others, plural, =0 {Su contrato acaba} one {Su contrato y otro acaban} other {Su contrato y # más acaban}} esta temporada.',
  'title.bid': '¿Ofertar por {name}?',
  'reason.bid': 'Media de {rating, number, ::.0}; tu mejor ahí tiene {rival, number, ::.0}. Desde {price, number}.',
  'title.train': '¿Entrenar a {name}?',
  'title.recruit': '¿Subir a {name} de la cantera?',
  'reason.promise': '{age, number} años, media de {rating, number, ::.0}, potencial de {potential}.',
  'title.build': '{name}: ¿construir el nivel {level}?',
  'reason.build': 'Ya puedes pagarlo.',
} satisfies Translation<typeof t>;
