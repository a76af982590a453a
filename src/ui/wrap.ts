/** Breaks text into lines that `fits` accepts: at newlines, at spaces, and inside a word that is too long by itself. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  return text.split('\n').flatMap((paragraph) => {
    if (fits(paragraph)) return paragraph || [];
    const lines = [''];
    for (const word of paragraph.match(/\S+\s*/g) ?? []) {
      for (const piece of fits(word.trimEnd()) ? [word] : word) {
        if (fits((lines.at(-1) + piece).trimEnd())) lines[lines.length - 1] += piece;
        else lines.push(piece);
      }
    }
    return lines.map((line) => line.trim()).filter(Boolean);
  });
}
