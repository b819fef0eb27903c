import { Flex } from 'antd';
import type { ReactNode } from 'react';
import { readLogo, removeLogo, setLogo, type Clinic } from '../../../shared/contract/clinic.ts';
import { act } from '../../lib/use-action.ts';
import { PictureButtons } from '../ui/PictureButtons.tsx';
import { Section } from '../ui/Section.tsx';
import { usePicture } from '../ui/use-picture.ts';

// On white in both themes, because most logos are drawn for paper.
const LOOK = { maxWidth: 200, maxHeight: 80, padding: 6, borderRadius: 6, background: '#fff' };

export function Logo({ clinic: { logoId, name } }: { clinic: Clinic }): ReactNode {
  const logo = usePicture(readLogo, {}, logoId);
  return (
    <Section title="Logo" description="PNG, JPEG or WebP.">
      <Flex gap={16} align="center" wrap>
        {logo && <img src={logo} alt={`Logo of ${name}`} style={LOOK} />}
        <PictureButtons
          name="logo"
          hasOne={logoId !== null}
          save={(file) => act(setLogo, {}, { file })}
          remove={() => act(removeLogo, {})}
        />
      </Flex>
    </Section>
  );
}
