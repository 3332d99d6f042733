import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { miniLmFolder } from './minilm.ts';

/**
 * Writes an ONNX stand-in for `model` that counts words, so that the right output is known. It
 * runs the code paths of models that are too large for a test, or that a mirror may not have.
 *
 * - A Qwen3 embedder's state at each token counts, in dimension i, the i-th of `weights`' words so
 *   far, each by its weight.
 * - A reranker's score is the sum of the weights of the words that it reads: for a cross-encoder
 *   those of the second text, for a judge those of the whole prompt.
 * - With `cacheWidth`, a judge also gives a key-value cache of that many numbers for each token.
 */
export async function writeGeneratedOnnx(folder, model, weights, { cacheWidth = 0 } = {}) {
  const source = await miniLmFolder();
  const tokenizer = JSON.parse(readFileSync(join(source, 'tokenizer.json'), 'utf8'));
  // A small vocabulary keeps a judge's logits small.
  const special = ['<|endoftext|>', '<|im_start|>', '<|im_end|>'];
  const words = Object.keys(weights);
  const tokens = [
    ...new Set(['[PAD]', '[UNK]', '[CLS]', '[SEP]', 'yes', 'no', ...special, ...words]),
  ];
  tokenizer.model.vocab = Object.fromEntries(tokens.map((token, id) => [token, id]));
  for (const [name, entry] of Object.entries(tokenizer.post_processor.special_tokens)) {
    entry.ids = [tokens.indexOf(name)];
  }
  tokenizer.added_tokens = special.map((content) => ({
    id: tokens.indexOf(content),
    content,
    special: true,
  }));

  const width = model.width ?? (model.scoring === 'pair' ? 1 : tokens.length);
  const table = new Float32Array(tokens.length * width);
  words.forEach((word, index) => {
    const column = model.width ? index : model.scoring === 'pair' ? 0 : tokens.indexOf('yes');
    table[tokens.indexOf(word) * width + column] = weights[word];
  });

  const output = model.width ? 'last_hidden_state' : 'logits';
  const nodes =
    model.scoring === 'pair'
      ? [
          node('Mul', ['input_ids', 'token_type_ids'], 'second'),
          node('Gather', ['table', 'second'], 'states'),
          node('ReduceSum', ['states', 'axis'], output),
        ]
      : [
          node('Gather', ['table', 'input_ids'], 'states'),
          node('CumSum', ['states', 'axis'], output),
        ];
  const cache = cacheWidth ? ['present.0.key', 'present.0.value'] : [];
  const graph = [
    ...nodes,
    ...cache.flatMap((name, at) => [
      constant(
        `cached${at}`,
        float,
        [tokens.length, cacheWidth],
        new Float32Array(tokens.length * cacheWidth).fill(at + 1),
      ),
      node('Gather', [`cached${at}`, 'input_ids'], name),
      field(12, value(name, float, 3)),
    ]),
    field(2, 'generated'),
    constant('table', float, [tokens.length, width], table),
    constant('axis', int64, [1], BigInt64Array.of(1n)),
    ...['input_ids', 'attention_mask', 'token_type_ids']
      .slice(0, model.scoring === 'pair' ? 3 : 2)
      .map((name) => field(11, value(name, int64, 2))),
    field(12, value(output, float, 3)),
  ];

  const config = {
    model_type: model.scoring === 'pair' ? 'bert' : 'qwen3',
    num_hidden_layers: cache.length / 2,
    num_key_value_heads: 1,
    head_dim: 1,
  };
  const contents = {
    [model.files[0]]: Buffer.concat([field(1, 8), field(7, graph), field(8, [field(2, 17)])]),
    'config.json': JSON.stringify(config),
    'tokenizer.json': JSON.stringify(tokenizer),
    'tokenizer_config.json': JSON.stringify({ pad_token: '[PAD]', eos_token: '<|im_end|>' }),
  };
  mkdirSync(join(folder, 'onnx'), { recursive: true });
  for (const path of model.files) writeFileSync(join(folder, path), contents[path] ?? 'unused');
  return folder;
}

// Just enough of protobuf, with the field numbers of onnx.proto.
const [float, int64] = [1, 7];
const varint = (n) => (n < 128 ? [n] : [(n % 128) + 128, ...varint(Math.floor(n / 128))]);

function field(number, content) {
  if (typeof content === 'number') return Buffer.from([number << 3, ...varint(content)]);
  const bytes = Array.isArray(content) ? Buffer.concat(content) : Buffer.from(content);
  return Buffer.concat([Buffer.from([(number << 3) | 2, ...varint(bytes.length)]), bytes]);
}

function node(operator, inputs, output) {
  return field(1, [...inputs.map((name) => field(1, name)), field(2, output), field(4, operator)]);
}

function constant(name, type, shape, { buffer }) {
  const dimensions = shape.map((size) => field(1, size));
  return field(5, [...dimensions, field(2, type), field(8, name), field(9, buffer)]);
}

function value(name, type, rank) {
  const shape = Array.from({ length: rank }, () => field(1, []));
  return [field(1, name), field(2, [field(1, [field(1, type), field(2, shape)])])];
}
