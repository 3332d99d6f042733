/** For Claude's personal preferences: it turns on memory in clients that ignore a server's instructions. */
export const automaticMemorySentence =
  'At the start of each conversation, load my Inked briefing (read ALL with brief); mention memories only when relevant, and save my preferences, project context and lasting facts to Inked as they come up, with about and kind, and with replaces when a fact has changed.';
