import { memo, type ReactNode, useMemo, useRef } from 'react';
import { PICTURE } from '../../../shared/figure/camera.ts';
import type { Movement } from '../../../shared/figure/movement.ts';
import { PALETTE } from '../../../shared/figure/palette.ts';
import { figureShapes, sceneOf, stillShapes } from '../../../shared/figure/scene.ts';
import type { Shape } from '../../../shared/figure/shape.ts';
import { positionAt } from '../../../shared/figure/timing.ts';
import styles from './figure.module.css';
import { usePlayingTime } from './use-playing-time.ts';

const Shapes = memo(function Shapes({ shapes }: { shapes: Shape[] }): ReactNode {
  return shapes.map(({ d, tone, width, opacity }, index) => {
    const colour = `var(--figure-${tone}, ${PALETTE[tone]})`;
    const style = width
      ? { fill: 'none', stroke: colour, strokeWidth: width, strokeOpacity: opacity }
      : { fill: colour, fillOpacity: opacity };
    return <path key={index} d={d} style={style} />;
  });
});

interface Props {
  movement: Movement;
  label: string;
  playing?: boolean;
}

/** An exercise's illustration. It fills its box, which is best 4:3. */
export function Figure({ movement, label, playing = true }: Props): ReactNode {
  const element = useRef<SVGSVGElement>(null);
  const seconds = usePlayingTime(element, playing);
  const scene = useMemo(() => sceneOf(movement), [movement]);
  const position = seconds === null ? null : positionAt(movement, seconds);
  const shapes = useMemo(
    () => (position === null ? stillShapes(scene) : figureShapes(scene, position)),
    [scene, position],
  );

  return (
    <svg
      ref={element}
      role="img"
      aria-label={label}
      viewBox={`0 0 ${PICTURE.width} ${PICTURE.height}`}
      className={styles.figure}
    >
      <Shapes shapes={scene.room} />
      <Shapes shapes={shapes} />
      <Shapes shapes={scene.arrow} />
    </svg>
  );
}
