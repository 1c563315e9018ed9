import type { Translation } from '../area.ts';
import type { t } from '../en/notifications.ts';

export default {
  title: 'Notificações',
  off: 'Saiba de uma partida, um desafio ou uma proposta mesmo com o Dugout fechado.',
  on: 'Este aparelho avisa sobre:',
  turnOn: 'Ativar notificações',
  turnOff: 'Desativar todas',
  notAllowed: 'A pergunta do navegador foi fechada, então elas continuam desativadas.',
  noService:
    'Este navegador não conseguiu acessar seu serviço de notificações. Ele pode estar desligado nas configurações ou em uma janela anônima.',
  'kind.kick-off': 'Uma partida prestes a começar',
  'kind.ready': 'Um adversário que já espera você',
  'kind.challenge': 'Um desafio',
  'kind.offer': 'Uma proposta de troca ou de horário para jogar',
  'kind.bids': 'As propostas abertas, se você participou',
  'kind.result': 'Uma partida que você não viu, sem o placar',
  'obstacle.insecure':
    'Os navegadores só permitem notificações com HTTPS, e este endereço usa HTTP. O anfitrião do servidor pode mudar isso.',
  'obstacle.not-installed':
    'Um iPhone ou iPad só dá notificações a um app da Tela de Início. Adicione o Dugout, abra-o e ative-as nas Configurações dele.',
  'obstacle.unsupported':
    'Este navegador não tem notificações. Isso é comum no navegador de um app de mensagens e em janelas anônimas.',
  'obstacle.denied':
    'As notificações do Dugout estão bloqueadas. Permita-as nas configurações do navegador para este site, ou nas do aparelho para este app, e volte aqui.',
  'calendar.title': 'Ou use seu calendário',
  'calendar.text': 'Ele pode lembrar você de cada jogo de liga com horário marcado, em qualquer aparelho.',
  'calendar.none': 'Quando você estiver em uma liga, os jogos dela poderão ir para o seu calendário.',
} satisfies Translation<typeof t>;
