/** Where a spreadsheet would start a formula: at a cell's start, or after a semicolon, at which some locales split. */
const FORMULA_START = /(^|;)(?=['" ]*[=+\-@＝＋－＠])/g;
const GUARDED_START = /(^|;)'(?=['" ]*[=+\-@＝＋－＠])/g;

export function guardFormula(text: string): string {
  return text.replace(FORMULA_START, "$1'");
}

/** Undoes `guardFormula` exactly. */
export function unguardFormula(text: string): string {
  return text.replace(GUARDED_START, '$1');
}
