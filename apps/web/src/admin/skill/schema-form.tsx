import type { Json, JsonObject, Schema } from "@skillway/server";
import { Field } from "../parts/fields.tsx";

const INPUT_TYPES = new Map([
  ["date", "date"],
  ["time", "time"],
  ["date-time", "datetime-local"],
]);

const textOf = (value: Json) => (typeof value === "string" ? value : JSON.stringify(value));
const choicesOf = (schema: Schema) => schema.enum ?? (schema.type === "boolean" ? [true, false] : undefined);
const isNested = ({ type }: Schema) => [type].flat().some((each) => each === "array" || each === "object");

/** `x-caller` values come from the identity, so they get no field. */
const fieldsOf = (input: Schema) => Object.entries(input.properties ?? {}).filter(([, schema]) => !schema["x-caller"]);

export function SchemaFields({ input }: { input: Schema }) {
  const fields = fieldsOf(input);
  if (fields.length === 0) return <small>This version takes no parameters.</small>;
  return fields.map(([name, schema]) => {
    const required = (input.required?.includes(name) ?? false) && schema.default === undefined;
    const example = schema.default ?? schema.examples?.[0];
    const placeholder = example === undefined ? undefined : textOf(example);
    const choices = choicesOf(schema);
    return (
      <Field key={name} label={required ? name : `${name} (optional)`} hint={schema.description ?? schema["x-ask"]}>
        {(control) => {
          const props = { ...control, name: `param:${name}`, required };
          if (schema["x-file"]) return <input {...props} type="file" multiple={schema.type === "array"} />;
          if (schema["x-sensitive"]) return <input {...props} type="password" autoComplete="off" />;
          if (isNested(schema)) return <textarea {...props} rows={3} placeholder={placeholder ?? "JSON"} />;
          if (!choices)
            return <input {...props} type={INPUT_TYPES.get(schema.format ?? "")} placeholder={placeholder} />;
          return (
            <select {...props}>
              <option value="">{schema.default === undefined ? "Not set" : `Default: ${placeholder}`}</option>
              {choices.map(textOf).map((choice) => (
                <option key={choice} value={choice}>
                  {choice}
                </option>
              ))}
            </select>
          );
        }}
      </Field>
    );
  });
}

/** Text is left for the server, which repairs and checks it as it does anyone's, and names what is wrong. */
export async function paramsOf(input: Schema, form: FormData, upload: (file: File) => Promise<{ id: string }>) {
  const params: JsonObject = {};
  for (const [name, schema] of fieldsOf(input)) {
    const given = form.getAll(`param:${name}`);
    // An empty file field gives one file with no name.
    const files = given.filter((each): each is File => each instanceof File && each.name !== "");
    const ids = (await Promise.all(files.map(upload))).map(({ id }) => id);
    const [text] = given;
    if (ids[0]) params[name] = schema.type === "array" ? ids : ids[0];
    else if (typeof text === "string" && text !== "") params[name] = typedAs(name, schema, text);
  }
  return params;
}

function typedAs(name: string, schema: Schema, text: string): Json {
  const choice = choicesOf(schema)?.find((each) => textOf(each) === text);
  return choice !== undefined ? choice : isNested(schema) ? parsed(name, text) : text;
}

function parsed(name: string, text: string): Json {
  try {
    // The server reads it too, and rounds no long integer.
    return /^\s*[[{]/.test(text) && !/\d{16}/.test(text) ? JSON.parse(text) : text;
  } catch (cause) {
    throw new Error(`${name} isn't valid JSON.`, { cause });
  }
}
