/** Reads the OpenAPI schema as JSON on stdin, and prints a TypeScript type for each component. */
import { json } from "node:stream/consumers";

const SCALARS = {
  boolean: "boolean",
  integer: "number",
  null: "null",
  number: "number",
  string: "string",
};

/** @param {any} schema @returns {string} */
function typeOf(schema) {
  if (schema.$ref) return schema.$ref.split("/").at(-1);
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.oneOf) return schema.oneOf.map(typeOf).join(" | ");
  if (schema.allOf) return schema.allOf.map((part) => `(${typeOf(part)})`).join(" & ");
  if (Array.isArray(schema.type)) {
    return schema.type.map((type) => typeOf({ ...schema, type })).join(" | ");
  }
  if (schema.type === "array") return arrayOf(schema);
  if (schema.type === "object") return objectOf(schema);
  return SCALARS[schema.type] ?? "unknown";
}

/** A list of fixed length is a tuple. @param {any} schema */
function arrayOf({ items, minItems, maxItems }) {
  const item = typeOf(items);
  return minItems && minItems === maxItems
    ? `[${Array(minItems).fill(item).join(", ")}]`
    : `(${item})[]`;
}

/** @param {any} schema */
function objectOf({ properties, required = [], additionalProperties = {} }) {
  if (!properties) return `Record<string, ${typeOf(additionalProperties)}>`;
  const fields = Object.entries(properties).map(([name, field]) => {
    const comment = field.description ? `  /** ${field.description} */\n` : "";
    return `${comment}  ${name}${required.includes(name) ? "" : "?"}: ${typeOf(field)};\n`;
  });
  return `{\n${fields.join("")}}`;
}

const { components } = await json(process.stdin);
for (const [name, schema] of Object.entries(components.schemas)) {
  console.log(`export type ${name} = ${typeOf(schema)};`);
}
