export const totalBits = (ports) => ports.reduce((sum, { bits }) => sum + bits, 0);
/** Where each port lies when a stream's ports are packed into one word, the first port lowest. */
export function packed(ports) {
    let next = 0;
    return ports.map((port) => ({ ...port, low: next, high: (next += port.bits) - 1 }));
}
