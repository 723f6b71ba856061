"""Content packs. docs/packs.md describes the format, and docs/architecture.md the editions."""
