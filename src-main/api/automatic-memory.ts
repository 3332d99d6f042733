/** For Claude's personal preferences: it turns on memory in clients that ignore a server's instructions. */
export const automaticMemorySentence =
  'At the start of each conversation, use Inked to read ALL my memories; mention them only when relevant, and save my preferences, project context and lasting facts to Inked as they come up.';
