"""Tables: reading them, editing them and preparing them for analysis."""
