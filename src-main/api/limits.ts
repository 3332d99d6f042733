const MiB = 1024 * 1024;

export const limits = {
  memoryBytes: MiB,
  queryCharacters: 10_000,
  replyTokens: 8_000,
  messageBytes: 16 * MiB,
  importBytes: 256 * MiB,
  /** Of a project or a tag. */
  nameCharacters: 200,
  tagsPerMemory: 100,
  trashDays: 30,
  activityEntries: 20_000,
  readDeadlineMs: 10_000,
} as const;
