// What one tab remembers across a reload. Where storage is denied, it remembers nothing.

/** @param {string} key */
export function recall(key) {
  try {
    return sessionStorage.getItem(`danzhu.${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @type {(key: string, text: string | undefined) => void} With no text, it forgets. */
export function remember(key, text) {
  try {
    if (text === undefined) sessionStorage.removeItem(`danzhu.${key}`);
    else sessionStorage.setItem(`danzhu.${key}`, text);
  } catch {
    // A reload then starts afresh.
  }
}
