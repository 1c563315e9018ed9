import type { Translation } from '../../area.ts';
import type { t } from '../../en/refusals/matches.ts';

export default {
  'not-found.match': 'Essa partida não existe.',
  'not-found.called-off': 'Esta partida foi cancelada.',
  'not-found.declined': '{name} recusou o desafio.',
  'not-found.called-off-by': '{name} cancelou esta partida.',
  'not-found.left': '{name} saiu antes do pontapé inicial, então a partida foi cancelada.',
  'not-found.search-ended': 'Esta busca por partida rápida acabou depois de um minuto sem ninguém presente.',
  'not-found.paired':
    'Esta busca achou um adversário em outra partida. Peça uma partida rápida de novo para ir até lá.',
  'not-a-challenge': 'Só um desafio pode ser deixado para ser jogado sem você.',
  'too-late.wait': 'A partida já começou. Você pode assumir o time agora.',
  'too-late.rematch': 'A revanche já foi combinada. Você pode cancelá-la antes de começar.',
  'no-rematch.account': 'O adversário excluiu a conta.',
  'not-over.plans': 'Os planos de uma partida podem ser vistos depois que ela termina.',
  'not-over.export': 'Uma partida pode ser exportada depois que termina.',
  'not-over.cup-export':
    'Ela mostra os dois planos, então uma partida de copa só pode ser exportada depois que a copa termina.',
  'not-running': 'O relógio está parado.',
  'no-pauses-left': 'Você já usou as suas duas pausas.',
  'not-over.rematch': 'Termine esta partida primeiro.',
  'no-rematch': 'Só amistosos têm revanche.',
  'not-your-pause': 'Só o time que pediu a pausa pode encerrá-la antes.',
  'bad-invite.match': 'Esse convite não é desta partida. Peça o link de novo.',
  'not-a-manager': 'Só os dois técnicos da partida podem fazer isso.',
  'too-many-commands': 'Um time pode enviar {most, number} comandos por partida.',
  'recently-declined':
    '{name} recusou seu último desafio. Você pode mandar outro em {hours, plural, one {# hora} other {# horas}}, ou aceitar um que receber.',
  'not-played': 'Você só pode desafiar quem já enfrentou. Mande um link para essa pessoa.',
  'not-challenged': 'Este desafio não é para você.',
  'own-match': 'Esta partida é sua. Envie o link para um amigo.',
  'taken.side': 'Outra pessoa já assumiu este time. Você ainda pode assistir.',
  'too-late': 'Só dá para cancelar um amistoso que ainda não começou.',
  'no-token.chat': 'Escolha um nome para conversar.',
  'not-started.call-off': 'A partida não começou. Cancele-a em vez disso.',
} satisfies Translation<typeof t>;
