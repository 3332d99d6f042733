import type { EmbedderModel } from './catalogue.ts';

/** What Qwen3 models are told to look for. It is part of an embedder's fingerprint. */
export const memoryTask =
  'Given a question or request, retrieve the saved notes that are relevant to it';

/** Qwen3 pools this token's state. Its tokenizer's own end token is a different one. */
export const endOfText = '<|endoftext|>';

export const judgePrefix =
  '<|im_start|>system\nJudge whether the Document meets the requirements based on the Query and the Instruct provided. Note that the answer can only be "yes" or "no".<|im_end|>\n<|im_start|>user\n';
export const judgeSuffix = '<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n\n';

export function queryPrompt(model: EmbedderModel, task: string, query: string): string {
  return model.pooling === 'last' ? `Instruct: ${task}\nQuery:${query}` : query;
}

/** Breaks up chat-template tokens, so that stored text cannot inject an answer into the prompt. */
export function neutralised(text: string): string {
  return text.replace(/<(?=\||\/?(?:think|tool_call|tool_response)>)/g, '< ');
}

/** Cuts long text before tokenizing, since the model reads only its start. */
export function truncated(text: string, tokens: number): string {
  return text.slice(0, tokens * 10).toWellFormed();
}

/** The tokens between the judge's prefix and suffix. A long query leaves room for the document. */
export function judgeTokens(
  encode: (text: string) => number[],
  { task, query, document }: { task: string; query: string; document: string },
  room: number,
): number[] {
  const clean = (text: string): string => neutralised(truncated(text, room));
  const question = encode(`<Instruct>: ${task}\n<Query>: ${clean(query)}\n`);
  const answer = encode(`<Document>: ${clean(document)}`);
  const questionRoom = Math.max(room >> 1, room - answer.length);
  return [...question.slice(0, questionRoom), ...answer].slice(0, room);
}
