import { messageTooLarge, type Ends } from '../src-main/wire/lines.ts';

const idValue = String.raw`(-?\d+|"[^"\\]*")`;
const plainMember = String.raw`"\w+"\s*:\s*"[^"\\]*"`;
// The request's own id stands before or after `params`; one inside `params` must not be taken.
const leadingId = new RegExp(String.raw`^\s*\{\s*(?:${plainMember}\s*,\s*)*"id"\s*:\s*${idValue}`);
const trailingId = new RegExp(String.raw`"id"\s*:\s*${idValue}\s*(?:,\s*${plainMember}\s*)*\}\s*$`);

/** The reply to a message that was too long to keep, so that its sender does not wait for ever. */
export function refusalOf({ head, tail }: Ends): object {
  const found = leadingId.exec(head)?.[1] ?? trailingId.exec(tail)?.[1];
  const id = found?.startsWith('"') ? found.slice(1, -1) : found ? Number(found) : null;
  const { message } = messageTooLarge();
  return id !== null && /"method"\s*:\s*"tools\\?\/call"/.test(head + tail)
    ? { jsonrpc: '2.0', id, result: { content: [{ type: 'text', text: message }], isError: true } }
    : { jsonrpc: '2.0', id, error: { code: -32600, message } };
}
