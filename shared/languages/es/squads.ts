import type { Translation } from '../area.ts';
import type { t } from '../en/squads.ts';

export default {
  title: 'Plantillas',
  intro: 'Lleva a tus propios jugadores a cualquier partido, copa o carrera. Visten tus colores y tu club no cambia.',
  saved: 'Tus plantillas',
  'card.squad': '{count, plural, one {# jugador} other {# jugadores}} · nivel {skill, number, ::.0}',
  'card.pool': '{count, plural, one {# jugador} other {# jugadores}} · bolsa del draft',
  sources: 'Qué puedes importar',
  'source.mates.title': 'Tus amigos',
  'source.mates.text':
    'Basta una lista de nombres. Si quieres, añade una posición (POR, DEF, MED o DEL) y un nivel del 1 al 10. ¿Solo son cinco? Completamos el equipo.',
  'source.manager.title': 'Football Manager',
  'source.manager.text':
    'Abre una vista de plantilla con atributos, selecciona a todos los jugadores e imprímela (Ctrl+P) como página web o archivo de texto.',
  'source.tables.title': 'EA FC y otros',
  'source.tables.text':
    'Trae una tabla de valoraciones, como una descarga de sofifa, una tabla de Fantasy Premier League o una plantilla de ESMS. Si tiene varios clubes, eliges el tuyo.',
  'roster.skill': 'Nivel',
  'roster.generated': 'Generado',
  'roster.correct': 'Corregir a {name}',
  all: 'Todas las plantillas',
  summary:
    '{count, plural, one {# jugador} other {# jugadores}}. Los 16 mejores tienen un nivel medio de {skill, number, ::.0}.',
  isPool: 'Un equipo tiene {most} como máximo, así que esto es una bolsa: elígela cuando organices una copa con draft.',
  playComputer: 'Jugar contra la máquina',
  challenge: 'Retar a un amigo',
  export: 'Exportar {format}',
  delete: 'Eliminar',
  'delete.title': '¿Eliminar esta plantilla?',
  'delete.warning': '<b>{name}</b> se borrará para siempre. Los partidos y las copas en los que ya está continúan.',
  'delete.confirm': 'Eliminar plantilla',
  'delete.cancel': 'Conservarla',
  'missing.title': 'Esa plantilla no existe',
  'missing.text':
    'Puede que se haya eliminado. Solo puede abrir una plantilla quien la importó: para compartirla, expórtala.',
} satisfies Translation<typeof t>;
