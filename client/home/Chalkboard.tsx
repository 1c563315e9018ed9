import type { ReactElement } from 'react';

const OURS = [
  [8, 34],
  [30, 9],
  [24, 26],
  [24, 44],
  [44, 60],
  [40, 33],
  [56, 20],
  [58, 44],
  [76, 9],
  [84, 31],
  [80, 58],
];
const THEIRS = [
  [101, 34],
  [86, 14],
  [91, 26],
  [90, 42],
  [75, 50],
  [66, 13],
  [70, 29],
  [68, 39],
  [54, 55],
  [48, 25],
  [49, 43],
];

/** A move drawn up on the tactics board. Decoration only. */
export function Chalkboard(): ReactElement {
  return (
    <svg className="chalkboard" viewBox="-3 -3 111 74" aria-hidden="true">
      <rect x="-3" y="-3" width="111" height="74" rx="2" fill="var(--grass)" />
      <path
        d="M5.25 -3v74m21 0v-74m21 0v74m21 0v-74m21 0v74"
        transform="translate(5.25)"
        stroke="var(--grass-stripe)"
        strokeWidth="10.5"
      />
      <g fill="none" stroke="var(--chalk)" strokeWidth="0.35">
        <path d="M0 0h105v68H0zM52.5 0v68M0 14h16.5v40H0M105 14H88.5v40H105M0 25h5.5v18H0M105 25h-5.5v18h5.5M16.5 27a9 9 0 0 1 0 14M88.5 27a9 9 0 0 0 0 14" />
        <circle cx="52.5" cy="34" r="9.15" />
      </g>
      <path className="chalk-run" d="M80 58q9 2 16-4M84 31q5 5 11 4M58 44q12-1 22-6" />
      <path className="chalk-pass" pathLength="1" d="M24 26L40 33L58 44Q74 66 96 54L95 35L105.5 32" />
      {THEIRS.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="1.9" fill="#0a1218" stroke="#fff" strokeWidth="0.4" />
      ))}
      {OURS.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="1.9" fill="var(--accent)" stroke="#0a1218" strokeWidth="0.4" />
      ))}
    </svg>
  );
}
