/** The last band that the value reaches. The tuning's schema sees that bands start from 1 and rise. */
export function bandFor<Band extends { from: number }>(bands: readonly Band[], value: number): Band {
  return bands.reduce((reached, band) => (band.from <= value ? band : reached));
}
