export { loadPulseBoards } from "./jobs/pulse-folder.ts";
export { arbitraryChannelTrace, arbitraryDatapath, arbitraryDesign, arbitraryTrace, boardsOf, type DatapathLimits, errorProperty, } from "./verify/pulse-arbitraries.ts";
