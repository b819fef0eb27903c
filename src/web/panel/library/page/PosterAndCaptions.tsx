import { Button } from 'antd';
import type { ReactNode, RefObject } from 'react';
import toast from 'react-hot-toast';
import {
  removeCaptions,
  setCaptions,
  setPoster,
  type Video,
} from '../../../../shared/contract/videos.ts';
import { counted } from '../../../../shared/words.ts';
import { act, useAction } from '../../../lib/use-action.ts';
import { confirm } from '../../ui/confirm.ts';
import { Row } from '../../ui/Rows.tsx';
import { FileButton } from '../FileButton.tsx';
import { frameOf } from '../uploads/frames.ts';

interface Props {
  video: Video;
  player: RefObject<HTMLVideoElement | null>;
}

export function PosterRow({ video: { id }, player }: Props): ReactNode {
  const save = useAction(setPoster);

  async function takeFrame(): Promise<void> {
    const file = player.current && (await frameOf(player.current));
    if (file) save.mutate({ id, file }, { onSuccess: () => toast.success('Poster changed') });
    else toast.error('Play the video first, and pause it on the picture that you want.');
  }

  return (
    <Row name="Poster" detail="Pause on the picture for cards and print.">
      <Button loading={save.isPending} onClick={() => void takeFrame()}>
        Use this frame
      </Button>
    </Row>
  );
}

export function CaptionsRow({ video: { id, captionsUrl } }: Pick<Props, 'video'>): ReactNode {
  const save = useAction(setCaptions);
  const onSuccess = ({ cues }: { cues: number }): void =>
    void toast.success(`${counted(cues, 'caption')} added`);
  const remove = (): void =>
    confirm({
      title: 'Remove the captions?',
      confirmLabel: 'Remove',
      danger: true,
      action: () => act(removeCaptions, { id }),
    });

  return (
    <Row
      name="Captions"
      detail={captionsUrl ? 'Shown as the video plays.' : 'From a WebVTT or SRT file.'}
    >
      <FileButton
        accept=".vtt,.srt,.txt"
        loading={save.isPending}
        onChoose={([file]) => save.mutate({ id, file }, { onSuccess })}
      >
        {captionsUrl ? 'Replace captions' : 'Add captions'}
      </FileButton>
      {captionsUrl && <Button onClick={remove}>Remove captions</Button>}
    </Row>
  );
}
