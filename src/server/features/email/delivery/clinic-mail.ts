import escapeHtml from 'escape-html';
import type { Mail } from '../../../platform/mail/mailer.ts';
import type { Letterhead } from '../../../platform/pdf/render-pdf.ts';
import type { MailButton, MailContent } from '../sending/client-mail.ts';

interface Frame extends Pick<Letterhead, 'name' | 'address' | 'phone' | 'email'> {
  /** The page that stops group mail, which only group mail has. */
  unsubscribeLink?: string;
}

type Words = Pick<MailContent, 'subject' | 'body' | 'buttons'>;

const ACCENT = '#0f5f5c';
const WHY = 'You get this because you agreed to our news and offers.';

/** A mail in the clinic's name, with a text and an HTML part. Whatever was typed stays text. */
export function clinicMail(words: Words, frame: Frame): Omit<Mail, 'to'> & { html: string } {
  return {
    fromName: frame.name,
    replyTo: frame.email ?? undefined,
    subject: words.subject,
    text: asText(words, frame),
    html: asHtml(words, frame),
  };
}

function signature({ name, address, phone, email }: Frame): string {
  return [name, address, phone, email].filter(Boolean).join('\n');
}

function asText({ body, buttons = [] }: Words, frame: Frame): string {
  const parts = [
    body.trim(),
    ...buttons.map(({ label, link }) => `${label}:\n${link}`),
    `-- \n${signature(frame)}`,
    frame.unsubscribeLink && `${WHY} To unsubscribe:\n${frame.unsubscribeLink}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

// Styles are inline, since many mail programs drop a style sheet.
function asHtml({ subject, body, buttons = [] }: Words, frame: Frame): string {
  const leave =
    frame.unsubscribeLink &&
    `<p>${WHY} <a target="_blank" rel="noreferrer" href="${escapeHtml(frame.unsubscribeLink)}" style="color:inherit">Unsubscribe</a></p>`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(subject)}</title>
</head>
<body style="margin:0;padding:16px;background:#f4f6f6;color:#1c2524;font:16px/1.5 -apple-system,'Segoe UI',Roboto,Arial,sans-serif;overflow-wrap:break-word">
<div style="max-width:560px;margin:0 auto">
<div style="padding:24px;background:#ffffff;border-radius:8px">
<p style="margin:0 0 20px;font-size:18px;font-weight:600;color:${ACCENT}">${escapeHtml(frame.name)}</p>
${body
  .trim()
  .split(/(?:\r?\n){2,}/)
  .map(paragraph)
  .join('\n')}
${buttons.map(button).join('\n')}
</div>
<div style="padding:0 24px;font-size:13px;color:#55615f">
<p>${lines(signature(frame))}</p>
${leave ?? ''}
</div>
</div>
</body>
</html>
`;
}

function lines(text: string): string {
  return escapeHtml(text).replace(/\r?\n/g, '<br>');
}

function paragraph(text: string): string {
  // Every second piece is a web address, without the punctuation that follows it.
  const pieces = text
    .split(/(https?:\/\/[^\s<>"]*[^\s<>".,;:!?)])/)
    .map((piece, index) =>
      index % 2 === 0
        ? lines(piece)
        : `<a target="_blank" rel="noreferrer" href="${escapeHtml(piece)}" style="color:${ACCENT}">${escapeHtml(piece)}</a>`,
    );
  return `<p style="margin:0 0 16px">${pieces.join('')}</p>`;
}

function button({ label, link }: MailButton, index: number): string {
  const colours = index === 0 ? `background:${ACCENT};color:#ffffff` : `color:${ACCENT}`;
  return `<a target="_blank" rel="noreferrer" href="${escapeHtml(link)}" style="display:inline-block;margin:4px 8px 4px 0;padding:10px 18px;border:1px solid ${ACCENT};border-radius:6px;font-weight:600;text-decoration:none;${colours}">${escapeHtml(label)}</a>`;
}
