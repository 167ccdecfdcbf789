// Finding things in the JSON Schema of tables, which is what the inspector's forms are made from.

/** @import { Entry, Schema, Table } from "./types.js" */

export class Schemas {
  /** @param {Schema} root */
  constructor(root) {
    this.root = root;
  }

  /**
   * A schema with its reference followed, and the name that it was referred to by.
   * @type {(schema: Schema) => Schema}
   */
  resolve({ $ref, ...own }) {
    const name = $ref?.split("/").pop();
    return { name, ...this.root.$defs[name], ...own };
  }

  /** @type {(cases: Schema[], key: string, value: unknown) => Schema | undefined} */
  static when(cases, key, value) {
    return cases.find((it) => it.if.properties[key].const === value)?.then;
  }

  /** @param {Table} table */
  rules({ mode, rules }) {
    const { properties, ...schema } =
      Schemas.when(this.root.allOf, "mode", mode)?.properties.rules ?? {};
    // A table has `modes`, or else the `tasks` of format 1.
    const { [rules?.tasks ? "modes" : "tasks"]: _, ...offered } = properties ?? {};
    return { ...schema, properties: offered };
  }

  /**
   * An entry's keys: those of its kind between those that all have.
   * @type {(entry: Entry, type?: string) => Schema}
   */
  part(entry, type = entry.type) {
    const { properties, allOf } = this.root.$defs.PartKeys;
    const { grid, along, type: kind, id, ...last } = properties;
    const own = Object.entries(Schemas.when(allOf, "type", type)?.properties ?? {});
    const isLayout = entry.grid || entry.along;
    const keys = Object.fromEntries(
      own.filter(([key, schema]) => schema !== true && !(isLayout && key === "at")),
    );
    return {
      type: "object",
      properties: {
        type: kind,
        id,
        ...(entry.grid && { grid }),
        ...(entry.along && { along }),
        ...keys,
        ...last,
      },
    };
  }

  /**
   * A letter of the legend. With no `type` of its own, it has that of the layouts.
   * @type {(keys: Entry, table: Table) => Schema}
   */
  letter(keys, table) {
    const type =
      keys?.type ?? table.parts.find((entry) => entry.type && (entry.grid || entry.along))?.type;
    const { at: _, ...properties } = this.part({}, type).properties;
    return { type: "object", properties };
  }
}

/** @param {Schema} schema Whether its form takes more than one row. */
export const isGroup = ({ anyOf, type, prefixItems }) =>
  Boolean(anyOf) || type === "object" || (type === "array" && !prefixItems);

/** @type {(schemas: Schemas, schema: Schema, value: unknown) => boolean} Whether a value is of a shape that its form can show. */
export function fits(schemas, reference, value) {
  const { anyOf, type, enum: names } = schemas.resolve(reference);
  if (anyOf) return anyOf.some((/** @type {Schema} */ shape) => fits(schemas, shape, value));
  const found = Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
  return found === (names ? "string" : type?.replace("integer", "number"));
}
