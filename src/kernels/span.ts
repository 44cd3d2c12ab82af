/** The events of one tree node: the addresses of a stretch of a training kernel's list of 32-bit event numbers. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export const eventsIn = ({ from, to }: Span): number => (to - from) / 4;

export const parted = ({ from, to }: Span, middle: number): [Span, Span] => [
  { from, to: middle },
  { from: middle, to },
];
