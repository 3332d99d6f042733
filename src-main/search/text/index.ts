export { holdingEveryWord } from './every-word.ts';
export { indexText, scrubTextIndex, unindexText } from './indexing.ts';
export { meaningfulWords } from './meaningful.ts';
export { bestPassage } from './passage.ts';
export { searchText, type TextHit, type TextSearch } from './search.ts';
export { similarByWords } from './similar.ts';
export { matchSpans } from './spans.ts';
export { catchUpTextIndex, prepareTextIndex, resetTextIndex, textIndexPending } from './tables.ts';
