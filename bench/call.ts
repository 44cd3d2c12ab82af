// The process behind `library()`: times one call, without loading and start-up.
type Setup = (...args: string[]) => Promise<() => unknown> | (() => unknown);

const [moduleUrl, name, ...args] = process.argv.slice(2);
const setups = (await import(moduleUrl)) as Record<string, Setup>;
const call = await setups[name](...args);
const started = performance.now();
await call();
console.log(JSON.stringify({ seconds: (performance.now() - started) / 1000 }));

export {};
