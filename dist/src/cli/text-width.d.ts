export default _default;
declare function _default(text: string): number;
