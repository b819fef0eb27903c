import { StarFilled, StarOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { setFavourite, type Exercise } from '../../../shared/contract/exercises.ts';
import { useAction } from '../../lib/use-action.ts';

export function FavouriteButton({ exercise }: { exercise: Exercise }): ReactNode {
  const { id, name, favourite } = exercise;
  const action = useAction(setFavourite);
  return (
    <Button
      shape="circle"
      title="Favourite"
      aria-label={`Favourite: ${name}`}
      aria-pressed={favourite}
      icon={
        favourite ? (
          <StarFilled aria-hidden style={{ color: 'var(--kh-warning)' }} />
        ) : (
          <StarOutlined aria-hidden />
        )
      }
      onClick={() => action.mutate({ id, favourite: !favourite })}
    />
  );
}
