import { Flex, Select } from 'antd';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import {
  MEMBER_COLOURS,
  removePhoto,
  setPhoto,
  updateMember,
  type Member,
} from '../../../shared/contract/team.ts';
import { act } from '../../lib/use-action.ts';
import { ApiForm } from '../ui/ApiForm.tsx';
import { Field, FieldRow } from '../ui/Field.tsx';
import { PictureButtons } from '../ui/PictureButtons.tsx';
import { Section } from '../ui/Section.tsx';
import { MemberAvatar } from './MemberAvatar.tsx';
import styles from './team.module.css';

const COLOURS = MEMBER_COLOURS.map(({ name, value }) => ({
  value,
  label: (
    <>
      <span className={styles.swatch} style={{ background: value }} />
      {name}
    </>
  ),
}));

export function MemberDetails({ member }: { member: Member }): ReactNode {
  const { id } = member;
  return (
    <Section
      title="Details"
      description="People change their own name and e-mail address, on the Account screen."
    >
      <Flex gap={16} align="center" style={{ marginBottom: 16 }}>
        <MemberAvatar member={member} size={72} />
        <PictureButtons
          name="photo"
          hasOne={member.photoId !== null}
          save={(file) => act(setPhoto, { id }, { file })}
          remove={() => act(removePhoto, { id })}
        />
      </Flex>
      <ApiForm
        endpoint={updateMember}
        record={member}
        submitLabel="Save details"
        onDone={() => toast.success('Details saved')}
      >
        <FieldRow>
          <Field name="title" label="Job title" />
          {member.role === 'PRACTITIONER' && (
            <Field name="registrationNumber" label="Registration number" />
          )}
          <Field name="colour" label="Colour">
            <Select options={COLOURS} />
          </Field>
        </FieldRow>
      </ApiForm>
    </Section>
  );
}
