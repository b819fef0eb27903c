import { Alert, Flex } from 'antd';
import { useMemo, type ReactNode } from 'react';
import {
  previewAutomaticMail,
  type AutomaticMail,
} from '../../../shared/contract/automatic-mail.ts';
import { useApi } from '../../lib/use-api.ts';
import { useDebounced } from '../../lib/use-debounced.ts';
import { Loaded } from '../ui/Loaded.tsx';
import { Section } from '../ui/Section.tsx';
import styles from './automatic-mail.module.css';

export function Preview({ id, subject, body, sms }: AutomaticMail): ReactNode {
  const typed = useMemo(() => {
    // An emptied field shows what is saved, rather than a refusal at every keystroke.
    const part = (text: string | null): string | undefined => text?.trim() || undefined;
    return { id, subject: part(subject), body: part(body), sms: part(sms) };
  }, [id, subject, body, sms]);
  const query = useApi(previewAutomaticMail, useDebounced(typed, 400), {
    keepPrevious: true,
    quiet: true,
  });
  return (
    <Section
      title="Preview"
      description="For an invented client. The clinic’s details are added below it."
    >
      {query.error ? (
        <Alert type="warning" showIcon title={query.error.message} />
      ) : (
        <Loaded query={query}>
          {(mail) => (
            <>
              <div className={styles.sheet}>
                <strong>{mail.subject}</strong>
                <p>{mail.body}</p>
                <Flex gap={8} wrap>
                  {mail.buttons.map((label) => (
                    <span key={label} className={styles.button}>
                      {label}
                    </span>
                  ))}
                </Flex>
              </div>
              {mail.sms && (
                <figure className={styles.sms}>
                  <figcaption className="muted">As an SMS, {mail.sms.length} characters</figcaption>
                  <p>{mail.sms}</p>
                </figure>
              )}
            </>
          )}
        </Loaded>
      )}
    </Section>
  );
}
