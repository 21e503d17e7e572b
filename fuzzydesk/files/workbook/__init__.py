"""The Excel workbook of a result."""
