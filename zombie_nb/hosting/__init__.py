"""Serve the notebooks: as an app through Voila, or in JupyterLab."""
