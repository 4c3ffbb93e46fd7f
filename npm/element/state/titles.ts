/** Ids with their titles. Of several with one title, the later ones are numbered. */
export function numberTitles(ids: string[], titleOf: (id: string) => string): [string, string][] {
  const counts = new Map<string, number>();
  return ids.map((id) => {
    const title = titleOf(id);
    const count = (counts.get(title) ?? 0) + 1;
    counts.set(title, count);
    return [id, count > 1 ? `${title} (${count})` : title];
  });
}
