import type { Translation } from '../area.ts';
import type { t } from '../en/controls.ts';

export default {
  close: 'Fechar',
  dismiss: 'Dispensar aviso',
  loading: 'Aquecendo…',
  'confirm.yes': 'Sim, {action}',
  'confirm.no': 'Não, voltar',
  'part.title': 'Não foi possível abrir',
  'part.failed': 'Não foi possível carregar esta parte da página.',
  'part.offline': 'Esta parte da página precisa de conexão.',
  reload: 'Recarregar a página',
  retry: 'Tentar de novo',
  reconnecting: 'Sem conexão. Reconectando…',
  outcomeUnknown: 'Não há conexão com o servidor, então pode ter dado certo ou não.',
  notReceived: 'Isso não chegou ao servidor. Tente de novo.',
  'card.yellow': 'Cartão amarelo',
  'card.second-yellow': 'Segundo cartão amarelo',
  'card.red': 'Cartão vermelho',
  goal: 'Gol',
  fitness: 'Fôlego {share, number, percent}',
  'link.copy': 'Copiar link',
  'link.copied': 'Copiado',
  'link.share': 'Compartilhar',
  'link.qr': 'Código QR do link',
  'link.localOnly':
    'Este link só funciona neste computador. Para seus amigos entrarem, inicie o servidor com <code>--host 0.0.0.0</code>.',
  'standout.star': 'Craque',
  'standout.weak': 'Ponto fraco',
} satisfies Translation<typeof t>;
