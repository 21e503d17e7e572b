"""The .fuzzydesk project file. docs/project-format.md describes it."""
