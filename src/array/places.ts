// Which input of which board serves a channel.
import { BOARDS_PER_SFP, SFPS_PER_CRATE } from "../firmware/configuration.ts";
import { InputError } from "../support/errors.ts";

export interface Place {
  readonly crate: number;
  readonly sfp: number;
  readonly board: number;
  readonly channel: number;
}

const CHANNELS_PER_BOARD = 16;
/** Where channels have no place of their own, this many boards go on an SFP. */
const CHAIN = 16;

export const placeName = ({ crate, sfp, board, channel }: Place): string =>
  `${crate}.${sfp}.${board}.${channel}`;

/** `crate.sfp.board.channel`, if it is that and there is such an input. */
export function parsePlace(text: string): Place | undefined {
  if (!/^\d{1,6}(\.\d{1,3}){3}$/.test(text)) return undefined;
  const [crate, sfp, board, channel] = text.split(".").map(Number);
  return sfp < SFPS_PER_CRATE && board < BOARDS_PER_SFP && channel < CHANNELS_PER_BOARD
    ? { crate, sfp, board, channel }
    : undefined;
}

function nthPlace(index: number): Place {
  const boards = Math.floor(index / CHANNELS_PER_BOARD);
  const chains = Math.floor(boards / CHAIN);
  return {
    crate: Math.floor(chains / SFPS_PER_CRATE),
    sfp: chains % SFPS_PER_CRATE,
    board: boards % CHAIN,
    channel: index % CHANNELS_PER_BOARD,
  };
}

/** A channel has the place that it was given, or that its name says; the others take the free places in order. */
export function assignPlaces(
  channels: readonly { readonly name: string; readonly place?: string }[],
): Place[] {
  const owners = new Map<string, string>();
  const fixed = channels.map(({ name, place: given }) => {
    const place = parsePlace(given ?? name);
    if (!place && given !== undefined)
      throw new InputError(`channel ${name}: "${given}" is no crate.sfp.board.channel`);
    if (!place) return undefined;
    const owner = owners.get(placeName(place));
    if (owner !== undefined)
      throw new InputError(`channels ${owner} and ${name} both have the place ${placeName(place)}`);
    owners.set(placeName(place), name);
    return place;
  });
  let next = 0;
  return fixed.map((place) => {
    while (!place && owners.has(placeName(nthPlace(next)))) next++;
    return place ?? nthPlace(next++);
  });
}
