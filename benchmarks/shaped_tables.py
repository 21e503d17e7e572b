"""Simulated tables for the hierarchy: clusters of awkward kinds, and noise."""

import numpy as np


def _centres(random, count, width, gap):
    centres, side = [], gap * 1.5 * count ** (1 / width) / max(1, width / 4) ** 0.5
    while len(centres) < count:
        centre = random.uniform(0, side, width)
        side *= 1.001
        if all(np.linalg.norm(centre - other) >= gap for other in centres):
            centres.append(centre)
    return centres


def _table(clouds):
    return np.vstack(clouds), np.repeat(np.arange(len(clouds)), list(map(len, clouds)))


def clustered(seed):
    random = np.random.default_rng(seed)
    normal = random.standard_normal

    def around(count, width, gap, cloud):
        return _table([centre + cloud() for centre in _centres(random, count, width, gap)])

    def turn(width):
        return np.linalg.qr(normal((width, width)))[0]

    def ratings():
        means = random.choice([1.7, 3, 4.3], (4, 12))
        return _table([np.clip(np.rint(mean + normal((80, 12)) * 0.8), 1, 5) for mean in means])

    def wide(count, rows, width, signal):
        return _table([normal(width) * signal + normal((rows, width)) for _ in range(count)])

    shared = turn(3)
    grid = [[7 * i, 7 * j] for i in range(6) for j in range(6)]
    gappy, labels = around(4, 6, 8, lambda: normal((100, 6)))
    return {
        "40 round, 2 columns": around(40, 2, 6, lambda: normal((60, 2))),
        "36 on a grid": _table([point + normal((50, 2)) for point in grid]),
        "40 round, 10 columns": around(40, 10, 8, lambda: normal((40, 10))),
        "25 round, 30 columns": wide(25, 30, 30, 2),
        "3 small, 4 columns": around(3, 4, 7, lambda: normal((12, 4))),
        "5 unequal": around(
            5, 4, 11, lambda: normal((random.integers(20, 500), 4)) * random.uniform(0.4, 1.8)
        ),
        "4 long, parallel": _table(
            [(normal((150, 3)) * [8, 1, 1] + [0, 7 * k, 0]) @ shared for k in range(4)]
        ),
        "5 long, turned": around(5, 3, 16, lambda: normal((150, 3)) * [5, 1, 0.6] @ turn(3)),
        "3 rods": _table(
            [np.c_[random.uniform(0, 30, 300), normal(300) + 8 * k] for k in range(3)]
        ),
        "3 log-normal": around(3, 3, 9, lambda: np.exp(0.65 * normal((300, 3)))),
        "4 exponential, turned": around(
            4, 2, 11, lambda: random.exponential(1, (400, 2)) @ turn(2)
        ),
        "4 gamma, 8 columns": around(4, 8, 12, lambda: random.gamma(2, 1, (200, 8))),
        "3 heavy-tailed": around(3, 4, 12, lambda: random.standard_t(3, (250, 4))),
        "3 boxes": around(3, 2, 1.7, lambda: random.random((500, 2))),
        "4 of ratings": ratings(),
        "4 in 500 columns": wide(4, 15, 500, 0.5),
        "8 in 2,000 columns": wide(8, 10, 2000, 0.5),
        "3 in 5 of 100 columns": _table(
            [np.c_[normal(5) * 5 + normal((60, 5)), normal((60, 95))] for _ in range(3)]
        ),
        "4 with 15% missing": (np.where(random.random(gappy.shape) < 0.15, np.nan, gappy), labels),
    }


def noise(seed):
    random = np.random.default_rng(seed)
    kinds = {
        "normal": lambda size: random.normal(size=size),
        "correlated": lambda size: random.normal(size=size) + 2 * random.normal(size=(size[0], 1)),
        "uniform": random.random,
        "log-normal": lambda size: random.lognormal(size=size),
        "related log-normal": lambda size: np.exp(
            0.5 * (random.normal(size=size) + random.normal(size=(size[0], 1)))
        ),
        "exponential": lambda size: random.exponential(size=size),
        "ratings": lambda size: random.integers(1, 6, size).astype(float),
        "skewed ratings": lambda size: 1.0 + random.binomial(4, 0.8, size),
        "counts": lambda size: random.poisson(1.5, size).astype(float),
        "0/1": lambda size: (random.random(size) < 0.3).astype(float),
    }
    sizes = ((40, 3), (300, 2), (3000, 2), (500, 5), (400, 10), (200, 30), (80, 200))
    return {f"{name} {n}×{m}": make((n, m)) for name, make in kinds.items() for n, m in sizes}
