const NUMBER = String.raw`(\d+(?:[.,]\d*)?|[.,]\d+)`;
const WHOLE = /^ ?\d{1,3} {0,9}$/;
const PLAIN = new RegExp(`^\\+?${NUMBER}(e[+-]?\\d+)?$`, 'i');
const PAIR = new RegExp(`^${NUMBER} ?([-–+/]) ?${NUMBER}$`);
const UNKNOWN = /^(|[-–—?]+|n\/?a|nan|null|none|unknown)$/i;
const MAX_NUMBER_LENGTH = 40;

function decimal(text: string): number {
  return Number(text.replace(',', '.'));
}

/** Null for a cell that says the value is unknown, NaN for one that cannot be read. */
export function readNumber(cell = ''): number | null {
  if (WHOLE.test(cell)) return Number(cell);
  const text = cell.normalize('NFKC').trim().replace(/^'/, '');
  if (UNKNOWN.test(text)) return null;
  return text.length <= MAX_NUMBER_LENGTH && PLAIN.test(text) ? decimal(text) : Number.NaN;
}

/** Also takes a scouted range (`12-16`: its middle), a change of form (`85+3`, `85-2`: the 85) and `7/10`. */
export function readRating(cell: string | undefined, top: number): number | null {
  const plain = readNumber(cell);
  if (!cell || !Number.isNaN(plain)) return plain;
  const [, left, sign, right] = (cell.length <= MAX_NUMBER_LENGTH && PAIR.exec(cell.trim())) || [];
  if (!sign) return Number.NaN;
  const [first, second] = [decimal(left), decimal(right)];
  if (sign === '/') return second === top ? first : Number.NaN;
  if (sign === '+' || second < first) return top > 20 ? first : Number.NaN;
  return second <= top ? (first + second) / 2 : Number.NaN;
}
