"""What each figure contains, as plain geometry and colours."""
