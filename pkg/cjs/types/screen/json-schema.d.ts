/** Gives a fresh JSON Schema, for the target `"draft-07"` or `"draft-2020-12"`. */
export type JsonSchemaOf = (options: {
    readonly target: string;
}) => Record<string, unknown>;
