export interface Element {
    readonly tag: string;
    readonly attributes: Readonly<Record<string, string | undefined>>;
    readonly children: Element[];
    text: string;
}
/** A document, as the parent of its root element. */
export declare function parseXml(text: string): Element;
