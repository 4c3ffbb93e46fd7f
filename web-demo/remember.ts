/** Reads a value, after setting it if one is given. The key holds the version of the format. */
export function remember(name: string, value?: string): string | null {
  const key = `ruleseer-page:1:${name}`;
  try {
    if (value) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch {
    // Without storage, a choice lasts for the visit.
    return null;
  }
}
