import type { Translation } from '../area.ts';
import type { t } from '../en/decisions.ts';

export default {
  title: 'Decisões da rodada',
  cash: '{cash, number} para gastar',
  none: 'Nada pendente. Seu clube volta a faturar no fim da rodada.',
  'reason.offer': 'Aceite ou recuse.',
  'reason.vote': 'É entre {name} e {other}, e é desigual.',
  'title.opened': 'As propostas foram abertas',
  'reason.opened': 'Você venceu {won, number} de {bids, number}.',
  'title.sealed': '{bids, plural, =1 {# proposta secreta} other {# propostas secretas}}',
  'reason.sealed': 'Você pode mudar de ideia até o fim da rodada.',
  'title.rest': 'Poupar {name}?',
  'reason.rest':
    'Ele tem {fitness, number, percent} de fôlego.{others, plural, =0 {} =1 { Há mais # cansado.} other { Há mais # cansados.}}',
  'title.renew': 'Renovar com {name}?',
  'reason.renew':
    '{others, plural, =0 {O contrato dele termina} =1 {O contrato dele e mais um terminam} other {O contrato dele e mais # terminam}} nesta temporada.',
  'title.bid': 'Fazer proposta por {name}?',
  'reason.bid': 'Nível {rating, number, ::.0}; seu melhor ali tem {rival, number, ::.0}. A partir de {price, number}.',
  'title.train': 'Treinar {name}?',
  'title.recruit': 'Subir {name} da base?',
  'reason.promise': '{age, number} anos, nível {rating, number, ::.0}, potencial {potential}.',
  'title.build': '{name}: construir o nível {level}?',
  'reason.build': 'Você já pode pagar.',
} satisfies Translation<typeof t>;
