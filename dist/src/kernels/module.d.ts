interface ArrayType<T> {
    readonly BYTES_PER_ELEMENT: number;
    new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
}
/** An instance of one file of `assembly/`, with a stack allocator over its memory. */
export declare class KernelModule<Exports> {
    #private;
    readonly call: Exports;
    constructor(name: string);
    /** The address of `bytes` zeroed bytes, aligned for SIMD. It may grow the memory, which detaches views. */
    allocate(bytes: number): number;
    /** Runs `work`, then frees all that it allocated. */
    scoped<T>(work: () => T): T;
    /** A view that is valid until the next `allocate`. */
    view<T>(type: ArrayType<T>, address: number, length: number): T;
}
export {};
