import { Select } from 'antd';
import type { ReactNode } from 'react';
import {
  type Encoding,
  ENCODING_NAMES,
  type RecordOptions,
} from '../../../shared/contract/import-options.ts';
import type { FilePreview } from '../../../shared/contract/import-results.ts';
import styles from './transfer.module.css';

const AUTOMATIC = 'automatic';
const ENCODINGS = [
  { value: AUTOMATIC, label: 'Automatic' },
  ...Object.entries(ENCODING_NAMES).map(([value, label]) => ({ value, label })),
];
const HEADER_ROWS = Array.from({ length: 51 }, (_, row) => ({
  value: row,
  label: row === 0 ? 'There are none' : `In row ${row}`,
}));

interface Props {
  /** Missing where the file was refused, which another choice here may mend. */
  preview: FilePreview | undefined;
  options: RecordOptions;
  onChange: (changes: RecordOptions) => void;
}

export function ReadingOptions({ preview, options, onChange }: Props): ReactNode {
  const headerRow = options.headerRow ?? preview?.headerRow;
  // Each of these can rename the columns, which a mapping refers to by name.
  const reread = (changes: RecordOptions): void => onChange({ ...changes, mapping: undefined });

  return (
    <div className={styles.options}>
      {preview && preview.sheets.length > 1 && (
        <label>
          Sheet
          <Select
            options={preview.sheets.map((value) => ({ value, label: value }))}
            value={options.sheet ?? preview.sheet}
            onChange={(sheet: string) => reread({ sheet, headerRow: undefined })}
          />
        </label>
      )}
      {headerRow !== undefined && !['vcard', 'calendar'].includes(preview?.format ?? '') && (
        <label>
          Column names
          <Select
            options={HEADER_ROWS}
            value={headerRow}
            onChange={(row) => reread({ headerRow: row })}
          />
        </label>
      )}
      {preview?.format !== 'workbook' && (
        <label>
          Encoding, if letters look wrong
          <Select
            options={ENCODINGS}
            value={options.encoding ?? AUTOMATIC}
            onChange={(label: Encoding | typeof AUTOMATIC) =>
              reread({ encoding: label === AUTOMATIC ? undefined : label })
            }
          />
        </label>
      )}
    </div>
  );
}
