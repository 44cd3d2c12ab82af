export { loadPulseBoards } from "./jobs/pulse-folder.js";
export { arbitraryChannelTrace, arbitraryDatapath, arbitraryDesign, arbitraryTrace, boardsOf, errorProperty, } from "./verify/pulse-arbitraries.js";
