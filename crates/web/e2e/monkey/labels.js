// The few controls that the monkey knows by name. It can change the language, so it knows them in
// all, by their messages' ids.

import { TRANSLATIONS, source } from "../support/catalogue.js";

const wordings = new Map();
for (const tag of ["en", ...TRANSLATIONS]) {
  for (const [, id, text] of source(tag).matchAll(/^([\w-]+) = (.+)$/gm)) {
    wordings.set(id, [...(wordings.get(id) ?? []), text]);
  }
}

/** Every wording of these messages. */
export function labelsOf(...ids) {
  const unknown = ids.find((id) => !wordings.has(id));
  if (unknown) throw new Error(`the monkey needs the message ${unknown}`);
  return ids.flatMap((id) => wordings.get(id));
}

/** Whether a control bears one of these messages. */
export const isLabelled = (control, ...ids) =>
  ids.some((id) => wordings.get(id)?.includes(control.label));
