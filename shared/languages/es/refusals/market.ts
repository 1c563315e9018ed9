import type { Translation } from '../../area.ts';
import type { t } from '../../en/refusals/market.ts';

export default {
  'not-found.footballer': 'Ese jugador no está en esta liga.',
  'not-for-sale': 'Ese jugador ya no está en el mercado.',
  'own-player': '{name} ya juega en tu club.',
  'bad-price.low': 'Una oferta por {name} debe ser una cantidad entera de al menos {least, number}.',
  'bad-price.asking': 'Puedes pedir por ese jugador una cantidad entera entre {least, number} y {most, number}.',
  'bad-contract': 'Un contrato dura entre 1 y {most, number} temporadas.',
  'bad-trade.same-club': 'Un club no puede hacer un intercambio consigo mismo.',
  'bad-trade.players': 'Un intercambio necesita al menos un jugador, y hasta {most, number} distintos de cada club.',
  'bad-trade.cash': 'El dinero de un intercambio debe ser una cantidad entera.',
  'cannot-afford.held': 'Tus ofertas retienen {held, number} de tu dinero, así que te faltan {lacking, number}.',
  'over-cap': 'Contando tus ofertas, tus salarios superarían en {over, number} el tope de {cap, number} por jornada.',
  'at-limit.squad-promised':
    'En una plantilla caben {most, number}, contando a aquellos por los que has hecho una oferta.',
  'at-limit.squad-leaving':
    'Una plantilla necesita al menos {fewest, number} jugadores que no estén en venta ni en un intercambio.',
  'at-limit.bids': 'Puedes tener {most, number} ofertas a la vez. Retira una primero.',
  'at-limit.deals':
    'Dos entrenadores pueden cerrar {most, plural, one {# acuerdo} other {# acuerdos}} por temporada, y con {club} ya llegaste al límite.',
  'at-limit.offers': 'Puedes proponer {most, number} intercambios a la vez.',
  'at-limit.shortlist': 'Puedes tener {most, number} jugadores en favoritos. Quita alguno antes.',
  'at-limit.sessions': '{name} ya ha hecho todas sus sesiones de entrenamiento de esta temporada.',
  'just-signed':
    '{name} acaba de fichar. Podrá cambiar de club dentro de {rounds, plural, one {# jornada} other {# jornadas}}.',
  promised: '{name} ya forma parte de un intercambio.',
  'not-due': '{name} tiene contrato hasta la temporada {until, number}, y solo entonces podrá renovarlo.',
  'out-of-date.trade':
    'Ese intercambio ya no es posible: se retiró, caducó o uno de sus jugadores ha cambiado de club.',
  'not-your-trade': 'No te corresponde responder a ese intercambio.',
  'trade-agreed': 'Los dos clubes ya han aceptado ese intercambio, así que se mantiene.',
  'no-vote': 'No tienes voto en ese intercambio.',
  'lopsided.gain':
    'Ese intercambio te favorece demasiado, y no hay otro entrenador que pueda aprobarlo. Sería justo si dieras {cash, number} más.',
  'lopsided.loss':
    'Ese intercambio favorece demasiado al otro club, y no hay otro entrenador que pueda aprobarlo. Sería justo si recibieras {cash, number} más.',
  'lopsided.low':
    'Una oferta justa por {name} es de al menos {least, number}. Para pagar menos, propón un intercambio y que los demás lo aprueben.',
  'lopsided.high':
    'Una oferta justa por {name} es de {most, number} como máximo. Para pagar más, propón un intercambio y que los demás lo aprueben.',
  'declined.no-room':
    '{club} no podría hacer ese intercambio: no se lo permiten su dinero, sus salarios o su plantilla.',
  'declined.unwanted': '{club} no necesita a {name}.',
  'declined.price': '{club} aceptaría por {more, number} más en dinero.',
  'taken.player-name': 'En esta liga ya hay un jugador que se llama {name}.',
} satisfies Translation<typeof t>;
