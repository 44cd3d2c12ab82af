export { loadPulseBoards } from "./jobs/pulse-folder.js";
export { arbitraryChannelTrace, arbitraryDatapath, arbitraryDesign, arbitraryTrace, errorProperty, } from "./verify/pulse-arbitraries.js";
export { boardsOf } from "./verify/pulse-boards.js";
