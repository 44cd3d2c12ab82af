// What a report says, as plain data. `page.ts` embeds it, and the script of `browser/` draws it.
/** The ids of the elements that hold a page's data. */
export const CONTENT_ID = "content-data";
export const channelId = (rank) => `channel-data-${rank}`;
/** `[block]` if `value` is there, for spreading into a list. */
export const ifPresent = (value, make) => value === undefined ? [] : [make(value)];
