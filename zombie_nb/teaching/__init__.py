"""What walkthroughs and lessons are made of, without widgets."""
