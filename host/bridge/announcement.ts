// The file by which a bridge tells clients where it listens, and for which browser profile.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import * as z from 'zod';
import { helloSchema } from '../../shared/wire.ts';
import { writeWhole } from './write-whole.ts';

/** Chrome's limit for one extension message, so nothing larger could be used or answered. */
export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

export const announcementSchema = z.object({
  version: z.literal(1),
  address: z.string(),
  /** Windows pipes have no private folder to sit in, so a client must also show that it could read this file. */
  token: z.string(),
  pid: z.int(),
  /** The process that started the bridge: the browser, or on Windows its command shell. */
  parentPid: z.int(),
  bridgeProtocol: z.int(),
  bridgeVersion: z.string(),
  hello: helloSchema,
  /** When the extension let go of this bridge. The file stays, so that clients know to wait for the next one. */
  endedAt: z.number().optional(),
});
export type Announcement = z.infer<typeof announcementSchema>;

/** The next bridge of the same running profile replaces the file. */
export function announce(folder: string, announcement: Announcement): void {
  const owner = `${announcement.hello.profileId} ${announcement.parentPid}`;
  const name = createHash('sha256').update(owner).digest('hex').slice(0, 16);
  writeWhole(join(folder, `${name}.json`), JSON.stringify(announcement), { mode: 0o600, fsync: false });
}
