import { createConnection } from 'node:net';
import { createInterface } from 'node:readline';
import { prove, readSecret, socketAddress } from '../host/protocol.ts';

/** A bare connection to a host. `next` gives its next message, or null once it has hung up. */
export function rawSocket(paths) {
  const secret = readSecret(paths);
  const socket = createConnection(socketAddress(paths, secret));
  const reader = createInterface(socket).on('error', () => {});
  const lines = reader[Symbol.asyncIterator]();
  socket.on('error', () => {}).on('close', () => reader.close());
  const send = (message) => socket.write(`${JSON.stringify(message)}\n`);
  const next = () =>
    lines.next().then(
      ({ value }) => JSON.parse(value ?? 'null'),
      () => null,
    );
  return {
    socket,
    send,
    next,
    async shakeHands(kind = 'client') {
      send({ wire: 1, challenge: 'c' });
      send({
        proof: prove(secret, 'bridge', (await next()).challenge),
        caller: { kind, name: 'raw' },
      });
    },
  };
}
