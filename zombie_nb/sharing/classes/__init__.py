"""A class's results: pooled on one server, or brought to the teacher as codes and sheets."""
