import { UploadOutlined } from '@ant-design/icons';
import { useMutation } from '@tanstack/react-query';
import { Button, Flex } from 'antd';
import { useRef, type ReactNode } from 'react';
import { confirm } from './confirm.ts';

const LONGEST_SIDE = 640;

interface Props {
  name: 'photo' | 'logo';
  hasOne: boolean;
  save: (file: File) => Promise<unknown>;
  remove: () => Promise<unknown>;
}

export function PictureButtons({ name, hasOne, save, remove }: Props): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  const upload = useMutation({ mutationFn: async (file: File) => save(await shrunk(file)) });
  return (
    <Flex gap={8} wrap>
      <input
        ref={chooser}
        type="file"
        accept="image/png,image/jpeg,image/webp"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) upload.mutate(target.files[0]);
          target.value = '';
        }}
      />
      <Button
        icon={<UploadOutlined aria-hidden />}
        loading={upload.isPending}
        onClick={() => chooser.current?.click()}
      >
        {hasOne ? `Change ${name}` : `Add a ${name}`}
      </Button>
      {hasOne && (
        <Button
          onClick={() =>
            confirm({
              title: `Remove the ${name}?`,
              confirmLabel: 'Remove',
              danger: true,
              action: remove,
            })
          }
        >
          Remove {name}
        </Button>
      )}
    </Flex>
  );
}

/** Redrawing makes a phone's photo small, and drops where it was taken. */
async function shrunk(file: File): Promise<File> {
  const picture = await createImageBitmap(file).catch(() => undefined);
  // The server says what is wrong with it.
  if (!picture) return file;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(picture.width * scale),
    Math.ceil(picture.height * scale),
  );
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const type = file.type === 'image/jpeg' ? file.type : 'image/png';
  return new File([await canvas.convertToBlob({ type, quality: 0.9 })], file.name);
}
