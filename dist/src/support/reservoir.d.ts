/**
 * Where the `offered`th item of a stream goes in a sample of `capacity` items, so that each is as likely to stay as
 * any other. A slot at or past `capacity` means that it is passed over.
 */
export declare const reservoirSlot: (offered: number, capacity: number, random: () => number) => number;
