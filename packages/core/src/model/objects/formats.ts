// The tags are for the OpenAPI document, which is made from the types.

/** @format date-time */
export type IsoTime = string;

/** @asType integer */
export type Integer = number;
