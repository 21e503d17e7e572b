"""Dumitrescu's divisive fuzzy hierarchy, classic and automatic."""
