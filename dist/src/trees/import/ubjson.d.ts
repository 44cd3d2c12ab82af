/** Decodes Universal Binary JSON, as XGBoost writes it. */
export declare function parseUbjson(bytes: Uint8Array): unknown;
