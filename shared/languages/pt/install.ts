import type { Translation } from '../area.ts';
import type { t } from '../en/install.ts';

export default {
  title: 'O app',
  install: 'Instalar o Dugout',
  'how.menu':
    'Para o Dugout ter seu próprio ícone, procure “Instalar” ou “Adicionar à tela inicial” no menu do navegador. Nem todos têm essa opção.',
  'how.insecure':
    'Para instalar é preciso HTTPS. Mesmo assim, o menu do navegador pode pôr um atalho na sua tela inicial.',
  'how.iphone': 'Toque no botão <b>Compartilhar</b> do navegador e depois em <b>Adicionar à Tela de Início</b>.',
  keepsClub: 'Seu clube vai junto. Se um iPhone antigo abrir o app sem clube, ele mostra como levar o seu.',
  link: 'Cole um link do Dugout',
  'link.open': 'Abrir',
  'link.foreign': 'Esse link não é deste jogo. Os links dele começam com {address}.',
  'bring.title': 'Já tem um clube no seu navegador?',
  'bring.text':
    'Abra lá as Configurações, escolha <b>Continuar em outro aparelho</b> e copie o link. Se você tem senha, basta <link>entrar</link>.',
} satisfies Translation<typeof t>;
