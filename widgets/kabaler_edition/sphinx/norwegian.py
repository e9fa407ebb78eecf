"""Sphinx builds one language at a time, so the English build has a second Sphinx write nb/ meanwhile."""

import atexit
import subprocess
import sys
import tempfile

from sphinx.application import Sphinx
from sphinx.util import logging

from kabaler_edition.text.language import FOLDERS

logger = logging.getLogger(__name__)


def start(app: Sphinx) -> None:
    config = app.config
    if app.builder.name != "html" or config.language != "en" or not config.kabaler_norwegian:
        return
    settings = {
        "language": "nb",
        "kabaler_only": ",".join(config.kabaler_only),
        "kabaler_base_url": config.kabaler_base_url,
        "kabaler_books": "1" * config.kabaler_books,
    }
    command = [sys.executable, "-m", "sphinx", "-b", "html", "-W", "-q", "-N", "-c", app.confdir]
    command += ["-d", app.doctreedir / "nb", app.srcdir, app.outdir / FOLDERS["nb"]]
    command += [f"-D{name}={value}" for name, value in settings.items() if value]
    # A pipe would fill up and stop it.
    report = tempfile.TemporaryFile("w+", errors="replace")  # noqa: SIM115
    process = subprocess.Popen([str(part) for part in command], stdout=report, stderr=report)
    atexit.register(process.kill)

    def wait(app: Sphinx, error: Exception | None) -> None:
        if error is not None:
            process.kill()
        with report:
            if process.wait() and error is None:
                report.seek(0)
                logger.warning("The Norwegian pages have faults:\n%s", report.read().rstrip(), type="kabaler")

    # After the English build's own work, and before the site's files are listed.
    app.connect("build-finished", wait, priority=800)
