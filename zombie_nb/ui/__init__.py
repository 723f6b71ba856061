"""The widgets: a folder for each kind of page, and here what they share."""
