const numbersIn = (text) => text.match(/\d+(\.\d+)?/g).map(Number);

/** The mark that a player picks who has only the words of a board or of its alt text, and joins their figures by straight lines. */
export function markFromWords(words) {
  const [, jump, ahead, marks] = words.replaceAll('**', '').match(/Jump:(.*)Ahead:(.*)Marks:([^\n]*)/s);
  const [reach, peak, d1, d2, d3, h1, h2, h3] = numbersIn(jump);
  const arch = [
    [0, 0],
    [d1, h1],
    [d2, h2],
    [d3, h3],
    [reach / 2, peak],
  ];
  const heightAt = (distance) => {
    const fromEnd = Math.min(distance, reach - distance);
    const index = Math.max(
      1,
      arch.findIndex(([at]) => at >= fromEnd),
    );
    const [[x0, y0], [x1, y1]] = [arch[index - 1], arch[index]];
    return y0 + ((y1 - y0) * (fromEnd - x0)) / (x1 - x0);
  };
  const pieces = ahead.split(';').map(numbersIn);
  const room = (x) =>
    Math.min(...pieces.map(([left, right, height]) => Math.min(heightAt(left - x), heightAt(right - x)) - height));
  return marks
    .split(',')
    .map(numbersIn)
    .sort((a, b) => room(b[1]) - room(a[1]))[0][0];
}
