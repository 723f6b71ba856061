"""`zombie-nb site`: the app as plain files, with Python running in the browser on JupyterLite."""
