const FAULTS_SHOWN = 10;
/** A check that passes if there are no faults. */
export function checkOf(name, faults, success) {
    const more = faults.length > FAULTS_SHOWN ? [`and ${faults.length - FAULTS_SHOWN} more`] : [];
    const passed = faults.length === 0;
    return { name, passed, detail: passed ? success : [...faults.slice(0, FAULTS_SHOWN), ...more].join("\n") };
}
