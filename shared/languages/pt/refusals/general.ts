import type { Translation } from '../../area.ts';
import type { t } from '../../en/refusals/general.ts';

export default {
  'too-deep': 'Listas e objetos podem ter no máximo {most, number} níveis.',
  'not-found.route': 'Essa rota não existe. /api/openapi.json lista todas.',
  'bad-origin': 'Só a página deste servidor pode usá-lo. O anfitrião pode definir DUGOUT_PUBLIC_URL.',
  'invalid.control': 'O texto não pode ter caracteres de controle.',
  'too-large.body': 'O corpo pode ter no máximo {most} bytes.',
  'not-json.body': 'O corpo não é um objeto JSON.',
  'not-found.file': 'Esse arquivo não existe.',
  'not-found.picture': 'Essa imagem não existe. Uma rodada ganha a sua quando termina.',
  'invalid.request': 'Não foi possível ler a requisição: {detail}',
  internal: 'Algo deu errado no servidor.',
  'not-built': 'A página não foi compilada. Execute "npm run build".',
  passcode:
    'Este servidor é privado. Recarregue a página para digitar o código de acesso, ou envie-o no cabeçalho "{header}".',
  misdirected: 'Este não é o processo a que a requisição se destinava.',
  'unavailable.stopping': 'O servidor está parando.',
  'unavailable.lease': 'O servidor não consegue gravar no banco de dados.',
  'not-found.metrics': 'As métricas ficam desligadas até que DUGOUT_METRICS_TOKEN seja definido.',
  'bad-token.metrics': 'Esse não é o token das métricas.',
  'invalid.withdrawn': 'A requisição foi retirada.',
  'no-token': 'Envie o cabeçalho "Authorization: Bearer TOKEN".',
  'not-json.type': 'Envie um corpo JSON, com o cabeçalho "Content-Type: application/json".',
  'not-found.id': 'Não há nada com esse identificador.',
  pipelined: 'Um fluxo não pode esperar atrás de outra requisição. Use uma conexão própria para ele.',
  'invalid.encoding': 'A codificação do corpo não é aceita: {detail}',
  'invalid.form': 'Envie o próprio arquivo como corpo, não um formulário.',
  'invalid.fields': 'Dados inválidos: {detail}',
  'invalid.message': 'Não foi possível ler essa mensagem.',
  'invalid.message-type': 'Essa mensagem não existe.',
  'too-large.message': 'Uma mensagem pode ter no máximo {most} bytes.',
  'unavailable.store': 'O servidor não consegue gravar nada agora. Tente de novo.',
  'unavailable.newer-engine':
    'Esta partida precisa de uma versão do Dugout mais recente que a do servidor. Ela espera até que ele seja atualizado.',
  'unavailable.moving': 'Isto está mudando para outro servidor. Tente de novo.',
} satisfies Translation<typeof t>;
