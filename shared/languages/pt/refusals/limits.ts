import type { Translation } from '../../area.ts';
import type { t } from '../../en/refusals/limits.ts';

export default {
  'rate-limited.requests': 'Requisições demais deste endereço. Tente de novo em {seconds, number} s.',
  'rate-limited.signIns': 'Convidados novos e logins demais deste endereço. Tente de novo em {seconds, number} s.',
  'rate-limited.newMatchesByAddress': 'Partidas novas demais deste endereço. Tente de novo em {seconds, number} s.',
  'rate-limited.newMatches': 'Partidas novas demais. Tente de novo em {seconds, number} s.',
  'rate-limited.challenges': 'Você já desafiou este técnico vezes demais. Tente de novo em uma hora.',
  'rate-limited.newCupsByAddress': 'Copas novas demais deste endereço. Tente de novo em {seconds, number} s.',
  'rate-limited.newCups': 'Copas novas demais. Tente de novo em {seconds, number} s.',
  'rate-limited.commands': 'Comandos demais. Tente de novo em {seconds, number} s.',
  'rate-limited.edits': 'Alterações demais no seu perfil. Tente de novo em {seconds, number} s.',
  'rate-limited.deals': 'Operações demais no seu clube. Tente de novo em {seconds, number} s.',
  'rate-limited.passwords': 'Tentativas de senha demais. Tente de novo em {seconds, number} s.',
  'rate-limited.passcodes': 'Códigos de acesso errados demais deste endereço. Tente de novo em {seconds, number} s.',
  'rate-limited.exports': 'Exportações demais. Tente de novo em {seconds, number} s.',
  'rate-limited.squadFiles': 'Arquivos de elenco demais. Tente de novo em {seconds, number} s.',
  'rate-limited.squadFilesByAddress': 'Arquivos de elenco demais deste endereço. Tente de novo em {seconds, number} s.',
  'rate-limited.pictures': 'Muitas imagens novas deste endereço. Tente de novo em {seconds, number} s.',
  'rate-limited.picturesWaiting': 'Há imagens demais na fila. Tente de novo em {seconds, number} s.',
  'rate-limited.chat': 'Mensagens demais. Tente de novo em {seconds, number} s.',
  'rate-limited.chatByAddress': 'Mensagens demais deste endereço. Tente de novo em {seconds, number} s.',
  'rate-limited.reactions': 'Reações demais. Tente de novo em {seconds, number} s.',
  'rate-limited.reactionsInRoom': 'Reações demais nesta partida. Tente de novo em {seconds, number} s.',
  'rate-limited.stories': 'Pedidos demais do histórico. Tente de novo em {seconds, number} s.',
  'rate-limited.connections': 'Conexões abertas demais deste endereço. Tente de novo em {seconds, number} s.',
  'rate-limited.uploads': 'Arquivos grandes demais de uma vez. Tente de novo em {seconds, number} s.',
  'rate-limited.storage':
    'Isso passa do que um técnico pode guardar em um dia. Tente de novo em {hours, plural, one {# hora} other {# horas}}.',
  'rate-limited.storageByAddress':
    'Isso passa do que este endereço pode guardar em um dia. Tente de novo em {hours, plural, one {# hora} other {# horas}}.',
  'rate-limited.commandBytes':
    'Você já enviou todos os comandos de um dia. Tente de novo em {hours, plural, one {# hora} other {# horas}}.',
  'rate-limited.commandBytesByAddress':
    'Este endereço já enviou todos os comandos de um dia. Tente de novo em {hours, plural, one {# hora} other {# horas}}.',
  'too-many-running.manager':
    'Você pode ter {most, number} partidas em andamento ao mesmo tempo, e uma copa conta uma a cada dois clubes. Termine uma partida ou cancele uma copa primeiro.',
  'too-many-running.address':
    'Este endereço pode ter {most, number} partidas em andamento ao mesmo tempo, e uma copa conta uma a cada dois clubes. Espere algumas terminarem.',
} satisfies Translation<typeof t>;
