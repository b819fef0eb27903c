import type { ReactNode } from 'react';
import { readPhoto, type Practitioner } from '../../../shared/contract/team.ts';
import { usePicture } from '../ui/use-picture.ts';
import styles from './team.module.css';

/** Goes beside the name, so it says nothing to a screen reader. */
export function MemberAvatar({
  member,
  size = 36,
}: {
  member: Practitioner;
  size?: number;
}): ReactNode {
  const { id, photoId, colour, firstName, lastName } = member;
  const photo = usePicture(readPhoto, { id }, photoId);
  const initials = [firstName, lastName].map(([letter]) => letter).join('');
  return (
    <span
      aria-hidden
      className={styles.avatar}
      style={{ width: size, height: size, fontSize: size * 0.36, borderColor: colour }}
    >
      {photo ? <img src={photo} alt="" /> : initials.toUpperCase()}
    </span>
  );
}
