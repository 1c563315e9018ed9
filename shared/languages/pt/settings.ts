import type { Translation } from '../area.ts';
import type { t } from '../en/settings.ts';

export default {
  title: 'Configurações',
  save: 'Salvar',
  managedBy: 'Técnico: {name}',
  language: 'Idioma',
  'language.failed': 'Não foi possível carregar esse idioma. Confira sua conexão e recarregue a página.',
  theme: 'Aparência',
  'theme.auto': 'Automática',
  'theme.light': 'Clara',
  'theme.dark': 'Escura',
  sound: 'Som: o apito e a torcida',
  shortcuts: 'Atalhos de teclado',
  account: 'Conta e senha',
  signIn: 'Entrar',
  'carry.start': 'Continuar em outro aparelho',
  'carry.link': 'Seu link privado',
  'carry.share': 'Meu clube no Dugout',
  'carry.warning':
    'Não compartilhe: quem abrir assume o seu lugar. Funciona uma só vez e expira em {minutes, plural, one {# minuto} other {# minutos}}.',
  app: 'App e notificações',
} satisfies Translation<typeof t>;
