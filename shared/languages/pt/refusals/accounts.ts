import type { Translation } from '../../area.ts';
import type { t } from '../../en/refusals/accounts.ts';

export default {
  playing: 'Você tem uma partida em andamento. Termine ou desista dela primeiro.',
  'username-taken': 'Outra pessoa já tem esse nome de usuário. Escolha outro.',
  'already-claimed': 'Esta conta já está registrada como {username}.',
  'bad-login': 'O usuário e a senha não conferem.',
  'not-claimed': 'Escolha primeiro um usuário e uma senha: um convidado não tem outro jeito de voltar.',
  'bad-password': 'Essa não é a sua senha.',
  'bad-code': 'Este link já foi usado ou expirou. Crie outro no seu outro navegador.',
  'bad-token': 'Sua sessão foi encerrada. Entre de novo para continuar.',
  'bad-origin.host':
    'Este servidor não atende pelo nome {name}. O anfitrião pode incluir esse nome em DUGOUT_HOSTS ou colocar o endereço do jogo em DUGOUT_PUBLIC_URL.',
  'passcode.changed': 'O código de acesso mudou. Recarregue a página para digitar o novo.',
  'invalid.push-service':
    'O servidor não envia para o serviço de notificações deste navegador, só para os do Chrome, Firefox, Safari e Edge.',
  'invalid.push-key': 'A chave da assinatura não é uma chave pública P-256.',
} satisfies Translation<typeof t>;
