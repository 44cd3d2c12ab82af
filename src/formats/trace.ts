/** One triggered record of raw ADC samples. */
export interface Trace {
  /** `crate.sfp.board.channel` for FEBEX; otherwise the source's own name, or "0" where it has none. */
  readonly channel: string;
  /** Valid only until the next batch is requested: copy what you keep. */
  readonly samples: Uint16Array;
  /** The ADC's width, where the file states it. */
  readonly adcBits?: number;
  /** The digitizer's own verdict, where it flagged the record. */
  readonly flag?: "pileup" | "clipped";
  /** The cell of the column named by `ReadOptions.labels`. */
  readonly label?: string;
}
