export type Point = [x: number, y: number];

export const STROKE_POINTS = 300;

/** The size of a drawing, in its own units. */
export interface Canvas {
  width: number;
  height: number;
}

/** The SVG path of a line drawn by hand, with its corners rounded. One point makes a dot. */
export function strokePath(points: Point[]): string {
  const curves = points.slice(1, -1).map(([x, y], index) => {
    const [nextX, nextY] = points[index + 2]!;
    return `Q${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`;
  });
  return `M${points[0]!.join(' ')}${curves.join('')}L${points.at(-1)!.join(' ')}`;
}
