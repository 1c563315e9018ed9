import type { Translation } from '../area.ts';
import type { t } from '../en/share.ts';

export default {
  share: 'Compartilhar',
  'share.table': 'Compartilhar a classificação',
  'share.round': 'Compartilhar esta rodada',
  'share.champion': 'Compartilhar o título',
  'share.signing': 'Compartilhar esta contratação',
  text: 'Texto e link',
  'send.picture': 'Compartilhar imagem',
  'send.text': 'Compartilhar link',
  'send.failed': 'Este aparelho não conseguiu compartilhar. Copie ou salve.',
  'copy.text': 'Copiar texto',
  'copy.picture': 'Copiar imagem',
  'copy.failed': 'O navegador não deixou copiar. Salve a imagem.',
  copied: 'Copiado',
  save: 'Salvar imagem',
} satisfies Translation<typeof t>;
