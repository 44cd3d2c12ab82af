export { loadPulseBoards } from "./jobs/pulse-folder.ts";
export { arbitraryChannelTrace, arbitraryDatapath, arbitraryDesign, arbitraryTrace, type DatapathLimits, errorProperty, } from "./verify/pulse-arbitraries.ts";
export { boardsOf } from "./verify/pulse-boards.ts";
