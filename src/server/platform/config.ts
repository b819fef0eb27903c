import { resolve } from 'node:path';
import * as z from 'zod';
import { plainWords } from '../../shared/contract/problems.ts';
import { OperatorError } from './operator-error.ts';
import type { S3Settings } from './settings/s3.ts';
import { smsSettings, SmsVariables, type SmsSettings } from './settings/sms.ts';
import { turnSettings, TurnVariables, type TurnSettings } from './settings/turn.ts';
import { backupSettings, BackupVariables, type BackupSettings } from './settings/backup.ts';

const ProxyAddress = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6(), z.literal('loopback')]);
const namesProxies = (list: string): boolean =>
  list.split(',').every((proxy) => ProxyAddress.safeParse(proxy.trim()).success);

const Settings = z.object({
  PORT: z.coerce.number().int().min(0).max(65535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: 'Must start with http:// or https://' })
    .optional(),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'Must start with postgres://')
    .optional(),
  SECRET_KEY: z.string().min(32).optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'Must start with smtp:// or smtps://' })
    .optional(),
  MAIL_FROM: z.string().includes('@', 'Must be an e-mail address').optional(),
  S3_ENDPOINT: z
    .url({ protocol: /^https?$/, error: 'Must start with http:// or https://' })
    .optional(),
  S3_BUCKET: z
    .string()
    .regex(/^[\w.-]+$/, 'Must be a bucket’s name')
    .optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  ...SmsVariables.shape,
  ...TurnVariables.shape,
  ...BackupVariables.shape,
  SIGNUP: z.enum(['open', 'approval', 'closed']).default('approval'),
  TRUST_PROXY: z
    .string()
    .refine(
      (value) => value === 'off' || namesProxies(value),
      'Must be off, or the proxy’s IP address or range',
    )
    .default('off'),
  RATE_LIMITS: z.enum(['on', 'off']).default('on'),
  WEBHOOKS_PRIVATE: z.enum(['on', 'off']).default('off'),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export type Environment = Record<string, string | undefined>;

export interface Config {
  port: number;
  host: string;
  /** The base of links in mail, without a closing slash. */
  publicUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  secretKey: string | undefined;
  smtpUrl: string | undefined;
  mailFrom: string;
  s3: S3Settings | undefined;
  sms: SmsSettings | undefined;
  turn: TurnSettings | undefined;
  backup: BackupSettings;
  signup: 'open' | 'approval' | 'closed';
  trustProxy: string | false;
  rateLimits: boolean;
  /** Webhooks may go to private and loopback addresses. */
  privateWebhooks: boolean;
  logLevel: string;
}

export function readConfig(environment: Environment): Config {
  const given = Object.entries(environment).filter(([, value]) => value !== '');
  const parsed = Settings.safeParse(Object.fromEntries(given), { error: plainWords });
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path, message }) => `${path.join()}: ${message}`);
    throw new OperatorError(`Check the settings. ${problems.join('. ')}.`);
  }
  const settings = parsed.data;
  const publicUrl =
    settings.PUBLIC_URL?.replace(/\/+$/, '') ?? webAddress(settings.HOST, settings.PORT);
  return {
    port: settings.PORT,
    host: settings.HOST,
    publicUrl,
    dataDir: resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL,
    secretKey: settings.SECRET_KEY,
    smtpUrl: settings.SMTP_URL,
    mailFrom:
      settings.MAIL_FROM ??
      `Kinehub <kinehub@${settings.PUBLIC_URL ? new URL(publicUrl).hostname : 'localhost'}>`,
    s3: s3Settings(settings),
    sms: smsSettings(settings),
    turn: turnSettings(settings),
    backup: backupSettings(settings),
    signup: settings.SIGNUP,
    trustProxy: settings.TRUST_PROXY === 'off' ? false : settings.TRUST_PROXY,
    rateLimits: settings.RATE_LIMITS === 'on',
    privateWebhooks: settings.WEBHOOKS_PRIVATE === 'on',
    logLevel: settings.LOG_LEVEL,
  };
}

function s3Settings(settings: z.output<typeof Settings>): S3Settings | undefined {
  const needed = ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;
  const missing = needed.filter((name) => !settings[name]);
  if (missing.length === needed.length && !settings.S3_ENDPOINT) return undefined;
  if (missing.length > 0) {
    throw new OperatorError(`Check the settings. Storage in S3 also needs ${missing.join(', ')}.`);
  }
  const region = settings.S3_REGION;
  return {
    endpoint: settings.S3_ENDPOINT?.replace(/\/+$/, '') ?? `https://s3.${region}.amazonaws.com`,
    bucket: settings.S3_BUCKET!,
    region,
    accessKeyId: settings.S3_ACCESS_KEY_ID!,
    secretAccessKey: settings.S3_SECRET_ACCESS_KEY!,
  };
}

export function webAddress(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
