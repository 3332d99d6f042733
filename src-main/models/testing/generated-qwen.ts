import { closeSync, openSync, writeSync } from 'node:fs';

/**
 * Writes a Qwen3 model as GGUF, with weights chosen so that the right output is known.
 *
 * Each of `words` has a dimension to itself, and every other token is zero. The first layer
 * attends evenly to all tokens and copies what it sees, so the last token's state counts the
 * words, while an earlier token's, or a mean over tokens, does not. The ranking head says yes to
 * the first word and no to the second. Further layers are quantised and change nothing, but cost
 * the time and memory of real ones.
 */
export const words = ['Beijing', 'gravity', 'capital', 'tea', 'coffee'];
/** The self-check's long document has no " gravity", so this stands for it. */
const synonym = 'force';

const width = 2560;
const headWidth = 128;
export const tiny = { layers: 1, heads: 1, kvHeads: 1, feedForward: 256, vocabulary: 512 };
export const full4b = { layers: 36, heads: 32, kvHeads: 8, feedForward: 9728, vocabulary: 151_665 };

const formats = {
  f32: { code: 0, block: 1, bytes: 4 },
  q8_0: { code: 8, block: 32, bytes: 34 },
  q4_k: { code: 12, block: 256, bytes: 144 },
  q6_k: { code: 14, block: 256, bytes: 210 },
};

export function writeGeneratedQwen(path, role, shape = tiny) {
  const { layers, heads, kvHeads, feedForward } = shape;
  const { tokens, types, merges } = vocabulary(shape.vocabulary);
  const [light, heavy] = role === 'reranker' ? ['q8_0', 'q8_0'] : ['q4_k', 'q6_k'];
  const tensors = [];
  /** `cells` are [row, column, value]; all else is zero. */
  const add = (name, size, format, cells = []) => tensors.push({ name, size, format, cells });
  const diagonal = words.map((_, i) => [i, i, 1]);
  const ones = (name, length) =>
    add(
      name,
      [length],
      'f32',
      Array.from({ length }, (_, i) => [0, i, 1]),
    );

  const wordCells = words.map((word, i) => [tokens.indexOf(`Ġ${word}`), i, 1]);
  wordCells.push([tokens.indexOf(`Ġ${synonym}`), words.indexOf('gravity'), 1]);
  add('token_embd', [width, tokens.length], 'q8_0', wordCells);
  ones('output_norm', width);
  if (role === 'reranker')
    add('cls.output', [width, 2], 'f32', [
      [0, 0, 0.1],
      [1, 1, 0.1],
    ]);
  for (let layer = 0; layer < layers; layer++) {
    const name = (part) => `blk.${layer}.${part}`;
    const copying = (format) => (layer ? [format] : ['f32', diagonal]);
    ones(name('attn_norm'), width);
    ones(name('ffn_norm'), width);
    ones(name('attn_q_norm'), headWidth);
    ones(name('attn_k_norm'), headWidth);
    add(name('attn_q'), [width, heads * headWidth], light);
    add(name('attn_k'), [width, kvHeads * headWidth], light);
    add(name('attn_v'), [width, kvHeads * headWidth], ...copying(light));
    add(name('attn_output'), [heads * headWidth, width], ...copying(light));
    add(name('ffn_gate'), [width, feedForward], light);
    add(name('ffn_up'), [width, feedForward], light);
    add(name('ffn_down'), [feedForward, width], layer % 2 ? heavy : light);
  }

  writeGguf(path, tensors, {
    'general.architecture': 'qwen3',
    'qwen3.block_count': layers,
    'qwen3.context_length': 40_960,
    'qwen3.embedding_length': width,
    'qwen3.feed_forward_length': feedForward,
    'qwen3.attention.head_count': heads,
    'qwen3.attention.head_count_kv': kvHeads,
    'qwen3.attention.key_length': headWidth,
    'qwen3.attention.value_length': headWidth,
    'qwen3.attention.layer_norm_rms_epsilon': 1e-10,
    'qwen3.pooling_type': role === 'reranker' ? 4 : 3,
    ...(role === 'reranker' && { 'qwen3.classifier.output_labels': ['yes', 'no'] }),
    'tokenizer.ggml.model': 'gpt2',
    'tokenizer.ggml.pre': 'qwen2',
    'tokenizer.ggml.tokens': tokens,
    'tokenizer.ggml.token_type': types,
    'tokenizer.ggml.merges': merges,
    'tokenizer.ggml.add_bos_token': false,
    // A trap: an engine that appended the file's own end token would count one coffee too many.
    'tokenizer.ggml.add_eos_token': true,
    'tokenizer.ggml.eos_token_id': tokens.indexOf('Ġcoffee'),
  });
}

/** Byte-level BPE, whose merges spell out each word after a space. */
function vocabulary(size) {
  let unprintable = 256;
  const bytes = Array.from({ length: 256 }, (_, byte) => {
    const printable = (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
    return String.fromCharCode(printable ? byte : unprintable++);
  });
  const merges = new Set(
    [...words, synonym].flatMap((word) =>
      [...word].map((letter, i) => `Ġ${word.slice(0, i)} ${letter}`),
    ),
  );
  const special = ['<|endoftext|>', '<|im_start|>', '<|im_end|>'];
  const tokens = [...bytes, ...[...merges].map((merge) => merge.replace(' ', '')), ...special];
  while (tokens.length < size) tokens.push(`[PAD${tokens.length}]`);
  return { tokens, types: tokens.map((t) => (special.includes(t) ? 3 : 1)), merges: [...merges] };
}

const bytesOf = (array) => Buffer.from(array.buffer);
const u32 = (value) => bytesOf(Uint32Array.of(value));
const u64 = (value) => bytesOf(BigUint64Array.of(BigInt(value)));
const text = (value) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const padded = (length) => Math.ceil(length / 32) * 32;

function encodeValue(value) {
  if (typeof value === 'string') return [u32(8), text(value)];
  if (typeof value === 'boolean') return [u32(7), Buffer.of(Number(value))];
  if (Number.isInteger(value)) return [u32(4), u32(value)];
  if (!Array.isArray(value)) return [u32(6), bytesOf(Float32Array.of(value))];
  const [type, encode] = typeof value[0] === 'string' ? [8, text] : [5, u32];
  return [u32(9), u32(type), u64(value.length), Buffer.concat(value.map(encode))];
}

function tensorBytes({ size: [columns, rows = 1], format }) {
  return padded(((columns * rows) / formats[format].block) * formats[format].bytes);
}

function encodeTensor(tensor) {
  const data = Buffer.alloc(tensorBytes(tensor));
  for (const [row, column, value] of tensor.cells) {
    const index = row * tensor.size[0] + column;
    if (tensor.format === 'f32') data.writeFloatLE(value, index * 4);
    else {
      // A Q8_0 block is a half-precision scale, here 1, and 32 signed bytes.
      const block = Math.floor(index / 32) * 34;
      data.writeUInt16LE(0x3c00, block);
      data.writeInt8(value, block + 2 + (index % 32));
    }
  }
  return data;
}

function writeGguf(path, tensors, metadata) {
  const entries = Object.entries(metadata);
  const head = [Buffer.from('GGUF'), u32(3), u64(tensors.length), u64(entries.length)];
  for (const [key, value] of entries) head.push(text(key), ...encodeValue(value));
  let offset = 0;
  for (const tensor of tensors) {
    const { name, size, format } = tensor;
    head.push(text(`${name}.weight`), u32(size.length), ...size.map(u64));
    head.push(u32(formats[format].code), u64(offset));
    offset += tensorBytes(tensor);
  }
  const file = openSync(path, 'w');
  writeSync(file, Buffer.concat(head, padded(Buffer.concat(head).length)));
  for (const tensor of tensors) writeSync(file, encodeTensor(tensor));
  closeSync(file);
}
