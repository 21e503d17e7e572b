"""One QPainter routine from a figure to the screen or a file."""
