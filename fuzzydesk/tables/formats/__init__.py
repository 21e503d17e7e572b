"""From the bytes of a file to a sheet of raw cells, one module for each kind of file."""
