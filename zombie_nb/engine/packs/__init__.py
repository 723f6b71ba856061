"""Offered by the first release. Its home is `zombie_nb.storage.packs`."""
