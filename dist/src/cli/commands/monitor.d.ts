import type { Argv } from "yargs";
export default _default;
declare function _default(parser: Argv): Argv<{}>;
