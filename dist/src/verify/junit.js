import { XMLBuilder } from "fast-xml-parser";
/** XML 1.0 has no way to write most control characters, even as references. */
const printable = (text) => text.replace(/[^\P{Cc}\n\t]|\p{Cs}|[\ufffe\uffff]/gu, "\ufffd");
/** One test case per check, in the form that CI servers display. */
export function junitReport(suite, checks) {
    const testcase = checks.map(({ name, passed, detail }) => ({
        "@name": printable(name),
        "@classname": "pidforge.verify",
        ...(passed
            ? { "system-out": printable(detail) }
            : { failure: { "@message": printable(detail.split("\n")[0]), "#text": printable(detail) } }),
    }));
    const counts = { "@tests": checks.length, "@failures": checks.filter(({ passed }) => !passed).length };
    const builder = new XMLBuilder({
        ignoreAttributes: false,
        attributeNamePrefix: "@",
        format: true,
        suppressBooleanAttributes: false,
    });
    return builder.build({
        "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
        testsuites: { ...counts, testsuite: { "@name": printable(suite), ...counts, testcase } },
    });
}
