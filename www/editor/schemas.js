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
  rules({ mode }) {
    return Schemas.when(this.root.allOf, "mode", mode)?.properties.rules ?? {};
  }

  /**
   * An entry's keys: those of its kind between those that all have.
   * @type {(entry: Entry, type?: string) => Schema}
   */
  part(entry, type = entry.type) {
    const { properties, allOf } = this.root.$defs.PartKeys;
    const { grid, along, points, mirror, ...first } = properties;
    const own = Object.entries(Schemas.when(allOf, "type", type)?.properties ?? {});
    const isLayout = entry.grid || entry.along;
    const keys = Object.fromEntries(
      own.filter(([key, schema]) => schema !== true && !(isLayout && key === "at")),
    );
    return {
      type: "object",
      properties: {
        ...first,
        ...(entry.grid && { grid }),
        ...(entry.along && { along }),
        ...keys,
        points,
        mirror,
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

  /**
   * A first value for something that is being added.
   * @type {(schema: Schema) => unknown}
   */
  blank(reference) {
    const schema = this.resolve(reference);
    const named = {
      Colour: "#ffffff",
      Path: "M200 400 L400 400",
      Gradient: {
        to: [0, 1136],
        stops: [
          [0, "#3868d0"],
          [1, "#10142c"],
        ],
      },
    };
    const known = schema.default ?? Reflect.get(named, schema.name) ?? schema.enum?.[0];
    if (known !== undefined) return known;
    if (schema.anyOf) return this.blank(schema.anyOf[0]);
    if (schema.type === "array")
      return (schema.prefixItems ?? []).map((/** @type {Schema} */ item) => this.blank(item));
    if (schema.type === "object") {
      return Object.fromEntries(
        (schema.required ?? []).map((/** @type {string} */ key) => [
          key,
          this.blank(schema.properties[key]),
        ]),
      );
    }
    return schema.minimum === undefined
      ? schema.type === "string" && ""
      : Math.max(schema.minimum, 0);
  }
}
