"""Make Sphinx's output folder a whole site, with its manifest and its service worker."""

from pathlib import Path

from sphinx.application import Sphinx

from kabaler_edition.assets import RENEWED, BuildError
from kabaler_edition.assets.offline import write_service_worker
from kabaler_edition.sphinx.manifest import allow_underscores, files_in, own_files, write_manifest

# Scripts, links between games and citations all rely on one page for each source, named *.html.
OTHER_LAYOUTS = ("dirhtml", "singlehtml")


def begin(app: Sphinx) -> None:
    """A refusal is an exit, since Sphinx would present any exception as a crash to be reported."""
    if app.builder.name in OTHER_LAYOUTS:
        raise SystemExit(f"kabaler: The {app.builder.name} builder would change the edition's addresses. Use -b html.")
    if app.builder.name != "html" or app.config.language != "en":
        return
    site = Path(app.outdir)
    try:
        others = files_in(site) - own_files(site)
    except BuildError as error:
        raise SystemExit(f"kabaler: {error}") from None
    write_manifest(site, others, all_but=True)
    written = {name: _written(site / name) for name in others}

    def own() -> set[str]:
        untouched = {name for name in others if _written(site / name) == written[name]}
        return {name for name in files_in(site) - untouched if not (site / name).is_relative_to(app.doctreedir)}

    def clear(app: Sphinx, error: Exception | None) -> None:
        for name in own() if error is None else ():
            if name.startswith(RENEWED):
                (site / name).unlink()

    def finish(app: Sphinx, error: Exception | None) -> None:
        if error is None:
            write_service_worker(site, leave_out=files_in(site) - own())
            allow_underscores(site)
        write_manifest(site, own())

    # Before and after the handlers that write the rest.
    app.connect("build-finished", clear, priority=100)
    app.connect("build-finished", finish, priority=900)


def _written(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None
