"""What users keep in files: saves and content packs."""
