"""The licences of the edition and of all that it passes on, at _static/licences/."""

import json
import shutil
from pathlib import Path

from kabaler_edition.paths import NODE_MODULES, ROOT

# From which the page of licences is written in each language.
LIST = "list.json"
TEXTS = Path(__file__).parent / "licence_texts"
# What is compiled into Pyodide, whose package holds no licence file: the work, its licence, and its file in TEXTS.
IN_PYODIDE = [
    ("In Python: Mersenne Twister, getaddrinfo, SipHash, dtoa and cfuhash", "BSD, MIT and the like", "python-parts"),
    ("Python's module for Zstandard, from pyzstd", "BSD-3-Clause", "pyzstd"),
    ("Emscripten's runtime", "MIT", "emscripten"),
    ("musl", "MIT", "musl"),
    ("LLVM's libc++, libc++abi and compiler-rt", "Apache-2.0 with LLVM exceptions", "llvm"),
    ("bzip2", "bzip2-1.0.6", "bzip2"),
    ("Expat", "MIT", "expat"),
    ("HACL*", "MIT", "hacl"),
    ("libffi", "MIT", "libffi"),
    ("liblzma, of XZ Utils", "Public domain", "xz"),
    ("MiniLZ4", "MIT", "minilz4"),
    ("mpdecimal", "BSD-2-Clause", "mpdecimal"),
    ("SQLite", "Public domain", "sqlite"),
    ("StackFrame and error-stack-parser", "MIT", "stacktrace"),
    ("zlib", "Zlib", "zlib"),
    ("Zstandard (zstd)", "BSD-3-Clause", "zstd"),
]

Row = tuple[str, str, Path, str]


def copy_licences(folder: Path) -> None:
    versions = json.loads((ROOT / "package.json").read_bytes())["dependencies"]
    python = json.loads((NODE_MODULES / "pyodide" / "pyodide-lock.json").read_bytes())["info"]["python"]
    pages: list[Row] = [
        ("sphinx-design's styles and script", "MIT", TEXTS / "sphinx-design.txt", "sphinx-design"),
    ]
    # Nothing of esbuild reaches the site.
    for name in sorted(versions.keys() - {"pyodide", "esbuild"}):
        package = NODE_MODULES / name
        licence = json.loads((package / "package.json").read_bytes())["license"]
        pages.append((f"{name} {versions[name]}", licence, next(package.glob("LICEN[CS]E*")), package.name))
    pyodide = f"Pyodide {versions['pyodide']} (source: https://github.com/pyodide/pyodide)"
    runtime: list[Row] = [
        (pyodide, "MPL-2.0", TEXTS / "MPL-2.0.txt", "pyodide"),
        (f"Python {python}, its library cut down and precompiled", "PSF-2.0", TEXTS / "python.txt", "python"),
        *((work, licence, TEXTS / f"{stem}.txt", stem) for work, licence, stem in IN_PYODIDE),
    ]
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(ROOT / "LICENSE", folder / "edition.txt")
    for *_, text, stem in pages + runtime:
        shutil.copyfile(text, folder / f"{stem}.txt")
    lists = {"pages": pages, "runtime": runtime}
    listed = {name: [(work, licence, stem) for work, licence, _, stem in rows] for name, rows in lists.items()}
    (folder / LIST).write_text(json.dumps(listed), encoding="utf-8")
