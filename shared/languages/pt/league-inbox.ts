import type { Translation } from '../area.ts';
import type { t } from '../en/league-inbox.ts';

export default {
  title: 'Avisos do mercado',
  dismiss: 'Entendi',
  count: '{count, plural, =1 {# pendência} other {# pendências}}',
  offer: '{name} propõe uma troca',
  vote: 'Uma troca precisa da sua aprovação',
  'notice.accepted': '{name} aceitou sua proposta ({players}).',
  'notice.declined': '{name} recusou sua proposta ({players}).',
  'notice.withdrawn': '{name} retirou a proposta ({players}).',
  'notice.lapsed': 'O prazo da sua troca com {name} acabou ({players}).',
  'notice.off': 'Sua troca com {name} não pôde mais ser feita ({players}). Não custou nada.',
  'notice.made': 'Sua troca com {name} foi feita ({players}).',
  'notice.sold': 'Você vendeu {players} para {name}.',
  'notice.bid-dropped': '{name} não vende mais {players} pelo que você ofereceu. Sua proposta foi anulada, sem custo.',
  'notice.retired': '{players} {count, plural, one {se aposentou e deixa} other {se aposentaram e deixam}} seu elenco.',
  'notice.contract-ended': '{players} {count, plural, one {saiu} other {saíram}} no fim do contrato.',
} satisfies Translation<typeof t>;
