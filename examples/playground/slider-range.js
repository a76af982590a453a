/** A declared limit this large only guards against overflow. */
const UNBOUNDED = 1e6;
/** How far a slider goes when the default is 0 and so gives no scale. */
const SPAN_BY_UNIT = { m: 20, degrees: 360, kg: 10000 };

/** The next of 1, 2, 5, 10, 20... at or above a number. */
function roundUp(number) {
  const power = 10 ** Math.floor(Math.log10(number));
  return [1, 2, 5, 10].map((step) => step * power).find((candidate) => candidate >= number);
}

/** The part of an attribute's range that is worth a slider: up to a few times the default, and always taking in `value`. */
export function sliderRange({ min, max, unit, usual }, value) {
  const scale = Math.abs(Number(usual));
  const span = scale ? roundUp(scale * 3) : (SPAN_BY_UNIT[unit] ?? 10);
  const top = unit === 'degrees' ? Math.min(span, 360) : span;
  const bottom = min > -UNBOUNDED ? min : -top;
  return [Math.max(min, Math.min(bottom, value)), Math.min(max, value > top ? roundUp(value) : top)];
}
