"""Lines are painted in different ways for speed, and each way must give the whole line."""

import numpy as np
import pytest
from PySide6.QtGui import QImage, QPainter

from fuzzydesk.figures.toolkit.shapes import Line
from fuzzydesk.painting.paint import paint


@pytest.mark.parametrize("density", [1, 3])
@pytest.mark.parametrize("weight", [0.8, 4])
def test_a_line_of_many_points_has_no_gap(qapp, weight, density):
    image = QImage(400 * density, 21 * density, QImage.Format.Format_RGB32)
    image.fill("white")
    points = np.column_stack([np.linspace(0, 400, 134), np.full(134, 10.5)])
    with QPainter(image) as painter:
        painter.scale(density, density)
        paint(painter, [Line(points, "black", weight)])
    along = [image.pixelColor(x, image.height() // 2).red() for x in range(1, image.width() - 1)]
    assert max(along) < 128
    assert image.pixelColor(200, 0).red() == 255
