"use strict";
// Vectors, and the marks of model/marks.py as lines in space.

const add = (a, b) => a.map((value, axis) => value + b[axis]);
const times = (a, factor) => a.map((value) => value * factor);
const minus = (a, b) => add(a, times(b, -1));
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
const unit = (a) => times(a, 1 / (Math.hypot(...a) || 1));
const placed = (frame, point) => [0, 1, 2].map((row) => dot(frame[row], point) + frame[row][3]);

function arcPoints(centre, axis, zero, from, to) {
  const along = times(axis, dot(axis, zero));
  const span = Math.min(to - from, 2 * Math.PI);
  return Array.from({ length: 49 }, (_, step) => {
    const angle = from + (span * step) / 48;
    const around = add(times(minus(zero, along), Math.cos(angle)), times(cross(axis, zero), Math.sin(angle)));
    return add(add(centre, along), around);
  });
}

// Each gives a list of polylines. The label stands at the end of the first.
const MARK_LINES = {
  point: (mark) => [[mark.at]],
  segments: (mark) => mark.pairs,
  arrow: (mark) => [[mark.start, mark.end]],
  polygon: (mark) => [[...mark.points, ...mark.points.slice(0, 1)]],
  arc: (mark) => [arcPoints(mark.centre, mark.axis, mark.zero, ...mark.span)],
  ghost: (mark) => Object.values(mark.links).slice(-1).map((frame) => [placed(frame, [0, 0, 0])]),
  box(mark) {
    const corner = (bits) => placed(mark.matrix, mark.size.map((side, axis) => side * (((bits >> axis) & 1) - 0.5)));
    const edgesTo = (bits) => [1, 2, 4].filter((bit) => bits & bit).map((bit) => [corner(bits ^ bit), corner(bits)]);
    return [7, 6, 5, 4, 3, 2, 1].flatMap(edgesTo);
  },
  cone(mark) {
    const axis = unit(mark.reach);
    const side = unit(cross(axis, Math.abs(axis[2]) < 0.9 ? [0, 0, 1] : [1, 0, 0]));
    const edge = add(times(axis, Math.cos(mark.angle / 2)), times(side, Math.sin(mark.angle / 2)));
    const rim = arcPoints(mark.apex, axis, times(edge, Math.hypot(...mark.reach)), 0, 2 * Math.PI);
    return [rim, ...[0, 12, 24, 36].map((step) => [mark.apex, rim[step]])];
  },
};

const linesOf = (mark) => (MARK_LINES[mark.type]?.(mark) ?? []).filter((line) => line.length);
