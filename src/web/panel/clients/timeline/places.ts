import {
  BellOutlined,
  CalendarOutlined,
  CreditCardOutlined,
  FileDoneOutlined,
  FileTextOutlined,
  FolderOpenOutlined,
  FormOutlined,
  GiftOutlined,
  HomeOutlined,
  InboxOutlined,
  LineChartOutlined,
  MailOutlined,
  MessageOutlined,
  PaperClipOutlined,
  SafetyOutlined,
  SendOutlined,
  ThunderboltOutlined,
} from '@ant-design/icons';
import type { TimelineKind } from '../../../../shared/contract/timeline.ts';
import { invoicePath, paymentPath, voucherPath } from '../../billing/paths.ts';
import { detailsPath } from '../../programmes/paths.ts';

/** Each kind's picture, and where its entries lead. An appointment opens its card on the spot. */
export const PLACES: Record<
  TimelineKind,
  { Icon: typeof BellOutlined; path?: (id: string) => string }
> = {
  APPOINTMENT: { Icon: CalendarOutlined },
  NOTE: { Icon: FormOutlined, path: (id) => `?tab=notes&note=${id}` },
  CASE: { Icon: FolderOpenOutlined, path: (id) => `?tab=cases&case=${id}` },
  OUTCOME: { Icon: LineChartOutlined, path: () => '?tab=outcomes' },
  LETTER: { Icon: MailOutlined, path: (id) => `?tab=letters&letter=${id}` },
  FORM: { Icon: FileDoneOutlined, path: (id) => `?tab=forms&form=${id}` },
  FILE: { Icon: PaperClipOutlined, path: () => '?tab=files' },
  PROGRAMME: { Icon: ThunderboltOutlined, path: detailsPath },
  LOG: { Icon: HomeOutlined, path: (id) => `${detailsPath(id)}?sessions=remarks` },
  REQUEST: { Icon: InboxOutlined, path: () => '?tab=programmes' },
  MESSAGE: { Icon: MessageOutlined, path: () => '?tab=messages' },
  MAIL: { Icon: SendOutlined, path: () => '?tab=email' },
  INVOICE: { Icon: FileTextOutlined, path: invoicePath },
  PAYMENT: { Icon: CreditCardOutlined, path: paymentPath },
  VOUCHER: { Icon: GiftOutlined, path: voucherPath },
  CONSENT: { Icon: SafetyOutlined, path: () => '?tab=details' },
  RECALL: { Icon: BellOutlined, path: () => '?tab=details' },
};
