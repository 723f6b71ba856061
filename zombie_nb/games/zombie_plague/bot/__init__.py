"""The sensible bot: errands share out the work, and tactics spend one turn on an errand."""
