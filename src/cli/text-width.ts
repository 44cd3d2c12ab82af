// In the bundled program this stands for `string-width`, whose Unicode tables take a sixth of the start-up. Our help has
// no wide characters.
export default (text: string): number => text.length;
