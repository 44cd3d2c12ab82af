/**
 * Fills `templates/NAME.hbs`; `{{generator}}` is always there. Nothing is escaped, so a user's text goes
 * through `commentText` first. `#if` takes booleans only.
 */
export declare function render(name: string, values: object): string;
