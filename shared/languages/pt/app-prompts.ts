import type { Translation } from '../area.ts';
import type { t } from '../en/app-prompts.ts';

export default {
  'why.fixture': 'Receba um aviso antes de cada partida.',
  'why.calendar': 'Não perca nenhuma partida: seu aparelho pode lembrar você.',
  'why.others': 'Saiba quando for sua vez ou alguém fizer uma proposta.',
  'why.opponent': 'Não precisa esperar aqui: saiba quando seu adversário estiver a postos.',
  'why.visit': 'Tenha seu clube a um toque, com o Dugout como app.',
  'action.notify': 'Avise-me',
  'action.install': 'Instalar',
  dismiss: 'Dispensar',
  done: 'Notificações ativadas. Escolha quais nas Configurações.',
} satisfies Translation<typeof t>;
