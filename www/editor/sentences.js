// One line for a rule, or for any other item of a list.

/** @param {any} action */
const describeAction = (action) =>
  typeof action === "object"
    ? Object.entries(action ?? {})
        .flat(2)
        .join(" ")
    : String(action);

/** @param {any} condition */
function describeCondition(condition) {
  const { counter, atLeast, atMost } = condition ?? {};
  return [counter, atLeast !== undefined && `≥ ${atLeast}`, atMost !== undefined && `≤ ${atMost}`]
    .filter(Boolean)
    .join(" ");
}

/** @param {any} rule In the file's own words, which are the same in every language. */
export function describeRule(rule) {
  const { when, on, by, every, chance } = rule;
  const conditions = [rule.if ?? []].flat().map(describeCondition).join(", ");
  const trigger = [
    when,
    on,
    by && `by ${by}`,
    every && `every ${every}`,
    chance && `${Math.round(100 * chance)}%`,
    conditions && `if ${conditions}`,
  ];
  return `${trigger.filter(Boolean).join(" ")} → ${[rule.then ?? []].flat().map(describeAction).join(", ")}`;
}

/** @type {(value: any) => string | undefined} */
export function describeItem(value) {
  if (value?.when) return describeRule(value);
  if (value?.counter) return describeCondition(value);
  return [value?.id, value?.note, value?.name, value?.part].find(
    (name) => typeof name === "string",
  );
}
