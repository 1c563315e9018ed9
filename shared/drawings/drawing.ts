/** An SVG path. Its lines have round ends and corners. */
export interface Shape {
  d: string;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  opacity?: number;
  /** A path outside which the shape is not shown. */
  clip?: string;
  /** Each x becomes `scale * x + shift`, so a negative scale mirrors. */
  across?: [scale: number, shift: number];
}

/** As plain data, so that the page draws it as SVG and the server paints the same one into a picture. */
export interface Drawing {
  box: [x: number, y: number, width: number, height: number];
  /** The lowest first. */
  shapes: Shape[];
}

export function oval(x: number, y: number, across: number, down: number = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

/** Both are `#rrggbb`. `share` is the second's, from 0 to 1. */
export function mixColours(first: string, second: string, share: number): string {
  const channels = [1, 3, 5].map((at) => {
    const [from, to] = [first, second].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(from + (to - from) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
