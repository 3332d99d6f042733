const pieceLength = 2000;

/** Where to cut, best first: at a space, or at whatever else is no part of a word. */
const gaps = [/\s/, /[^\p{L}\p{N}\p{M}\p{Cs}\-_.@/:']/u, /[^\p{L}\p{N}\p{M}\p{Cs}]/u];

/** A text in parts that each take a few milliseconds to analyse. Only an endless word is split. */
export function* piecesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length;) {
    let end = start + pieceLength;
    const ahead = text.slice(end, end + pieceLength);
    if (ahead.length < pieceLength) end = text.length;
    else end += gaps.map((gap) => ahead.search(gap)).find((at) => at >= 0) ?? 0;
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    yield text.slice(start, end);
    start = end;
  }
}
