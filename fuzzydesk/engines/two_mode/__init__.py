"""Castillo and Trejos's fuzzy two-mode partitioning."""
