import type { Translation } from '../../area.ts';
import type { t } from '../../en/refusals/market.ts';

export default {
  'not-found.footballer': 'Esse jogador não está nesta liga.',
  'not-for-sale': 'Esse jogador não está mais no mercado.',
  'own-player': '{name} já joga no seu clube.',
  'bad-price.low': 'Uma proposta por {name} deve ser um valor inteiro de pelo menos {least, number}.',
  'bad-price.asking': 'Você pode pedir por esse jogador um valor inteiro entre {least, number} e {most, number}.',
  'bad-contract': 'Um contrato dura de 1 a {most, number} temporadas.',
  'bad-trade.same-club': 'Um clube não pode fazer uma troca com ele mesmo.',
  'bad-trade.players': 'Uma troca precisa de pelo menos um jogador, e de até {most, number} diferentes de cada clube.',
  'bad-trade.cash': 'O dinheiro de uma troca deve ser um valor inteiro.',
  'cannot-afford.held': 'Suas propostas reservam {held, number} do seu dinheiro, então faltam {lacking, number}.',
  'over-cap': 'Contando suas propostas, seus salários passariam em {over, number} o teto de {cap, number} por rodada.',
  'at-limit.squad-promised': 'Em um elenco cabem {most, number}, contando aqueles por quem você fez proposta.',
  'at-limit.squad-leaving':
    'Um elenco precisa de pelo menos {fewest, number} jogadores que não estejam à venda nem em uma troca.',
  'at-limit.bids': 'Você pode ter {most, number} propostas por vez. Retire uma primeiro.',
  'at-limit.deals':
    'Dois técnicos podem fechar {most, plural, one {# negócio} other {# negócios}} por temporada, e com {club} você já chegou ao limite.',
  'at-limit.offers': 'Você pode propor {most, number} trocas por vez.',
  'at-limit.shortlist': 'Você pode ter {most, number} jogadores nos favoritos. Tire algum antes.',
  'at-limit.sessions': '{name} já fez todas as sessões de treino desta temporada.',
  'just-signed':
    '{name} acabou de ser contratado. Ele pode sair daqui a {rounds, plural, one {# rodada} other {# rodadas}}.',
  promised: '{name} já faz parte de uma troca.',
  'not-due': '{name} tem contrato até a temporada {until, number}, e só então poderá renovar.',
  'out-of-date.trade': 'Essa troca não é mais possível: foi retirada, expirou ou um dos jogadores mudou de clube.',
  'not-your-trade': 'Não cabe a você responder a essa troca.',
  'trade-agreed': 'Os dois clubes já aceitaram essa troca, então ela está mantida.',
  'no-vote': 'Você não tem voto nessa troca.',
  'lopsided.gain':
    'Essa troca favorece você demais, e não há outro técnico que possa aprová-la. Seria justa se você desse mais {cash, number}.',
  'lopsided.loss':
    'Essa troca favorece demais o outro clube, e não há outro técnico que possa aprová-la. Seria justa se você recebesse mais {cash, number}.',
  'lopsided.low':
    'Uma proposta justa por {name} é de pelo menos {least, number}. Para pagar menos, proponha uma troca para os outros aprovarem.',
  'lopsided.high':
    'Uma proposta justa por {name} é de no máximo {most, number}. Para pagar mais, proponha uma troca para os outros aprovarem.',
  'declined.no-room': '{club} não poderia fazer essa troca: o dinheiro, os salários ou o elenco não permitem.',
  'declined.unwanted': '{club} não precisa de {name}.',
  'declined.price': '{club} aceitaria por mais {more, number} em dinheiro.',
  'taken.player-name': 'Esta liga já tem um jogador chamado {name}.',
} satisfies Translation<typeof t>;
