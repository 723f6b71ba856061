"""Voila reads this file when Binder starts JupyterLab; postBuild puts it in place."""

from zombie_nb.hosting.dashboards import configure_dashboards

configure_dashboards(get_config())  # noqa: F821
