"""Thinning the path of a drag."""

import math

Point = tuple[int, int]


def thinned(path: list[Point], tolerance: float) -> list[Point]:
    """Keep the ends, and enough points that none of the others is further than `tolerance` from the line.

    This is Douglas and Peucker's method, measured to the segment so that a turn back is kept.
    """
    kept = {0, len(path) - 1}
    spans = [(0, len(path) - 1)]
    while spans:
        first, last = spans.pop()
        distances = ((distance(path[n], path[first], path[last]), n) for n in range(first + 1, last))
        furthest, index = max(distances, default=(0.0, first))
        if furthest > tolerance:
            kept.add(index)
            spans += [(first, index), (index, last)]
    return [path[n] for n in sorted(kept)]


def distance(point: Point, start: Point, end: Point) -> float:
    """Return how far a point is from a segment."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1.0, max(0.0, along))
    return math.dist(point, (start[0] + along * dx, start[1] + along * dy))
