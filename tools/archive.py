"""Packs each target's dist build with its licences. `.ci/package` runs this."""

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

SYSTEMS = {
    "x86_64-pc-windows-gnu": "windows",
    "aarch64-apple-darwin": "mac-apple-silicon",
    "x86_64-apple-darwin": "mac-intel",
    "x86_64-unknown-linux-musl": "linux",
}
LARGEST_PROGRAM = 10_000_000
DOWNLOADS = Path("target/downloads")
# Debian's statement of every notice in the runtime that its MinGW links in.
MINGW_NOTICES = Path("/usr/share/doc/mingw-w64-common/copyright")
APACHE_LICENCE = Path("/usr/share/common-licenses/Apache-2.0")


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], text=True)


def licence_files(package: Any) -> list[Path]:
    """The texts that a crate ships, whether as LICENSE or under a name such as MPL-2.0.txt."""
    offered = set(re.split(r"[ ()/]+", package["license"]))
    shipped = [
        file
        for file in sorted(Path(package["manifest_path"]).parent.iterdir())
        if file.is_file()
        and (file.name.upper().startswith(("LICEN", "COPY", "NOTICE")) or file.stem in offered)
    ]
    if shipped:
        return shipped
    # Apache's text names no owner, so the standard one serves for any crate that offers it.
    if "Apache-2.0" in offered and "AND" not in offered:
        return [APACHE_LICENCE]
    sys.exit(f"{package['name']} ships no text for its licence, {package['license']}")


def licences(target: str, packages: list[Any]) -> str:
    """Each crate in the program, then each distinct licence text with the crates that carry it."""
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    index = [Path("packaging/NOTICES.txt").read_text()]
    carriers: dict[str, list[str]] = {}
    for package in packages:
        if package["source"] and (package["name"], "v" + package["version"]) in linked:
            authors = ", ".join(author.split(" <")[0] for author in package["authors"])
            index.append(f"{package['name']} {package['version']}: {package['license']}. {authors}")
            if "MPL" in package["license"]:
                release = f"{package['name']}/{package['version']}"
                index.append(f"  Its source is at https://crates.io/crates/{release}")
            for file in licence_files(package):
                text = file.read_text(errors="replace").strip()
                carriers.setdefault(text, []).append(package["name"])
    if "windows" in target:
        carriers[MINGW_NOTICES.read_text()] = ["the mingw-w64 runtime"]
    texts = [f"\n{'=' * 78}\n{', '.join(names)}\n\n{text}" for text, names in carriers.items()]
    return "\n".join(index + texts) + "\n"


def pack(target: str, packages: list[Any]) -> Path:
    is_windows = "windows" in target
    program = Path("target", target, "dist", "cardwit.exe" if is_windows else "cardwit")
    size = program.stat().st_size
    if size >= LARGEST_PROGRAM:
        sys.exit(f"{program} has grown to {size:,} bytes")
    version = next(package["version"] for package in packages if package["name"] == "cardwit")
    name = f"cardwit-{version}-{SYSTEMS[target]}"
    pages = {
        "START-HERE.txt": Path("packaging/START-HERE.txt").read_text(),
        "LICENSE.txt": Path("LICENSE").read_text(),
        "OTHER-LICENSES.txt": licences(target, packages),
    }
    with tempfile.TemporaryDirectory() as stage:
        folder = Path(stage, name)
        folder.mkdir()
        shutil.copy(program, folder)
        for page, text in pages.items():
            (folder / page).write_text(text, "utf-8", newline="\r\n" if is_windows else "\n")
        form = "zip" if is_windows else "gztar"
        archive = Path(shutil.make_archive(str(DOWNLOADS / name), form, stage, name))
    print(f"{archive.name}: the program is {size / 1e6:.1f} MB")
    return archive


def main() -> None:
    packages = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
    shutil.rmtree(DOWNLOADS, ignore_errors=True)
    DOWNLOADS.mkdir(parents=True)
    archives = [pack(target, packages) for target in sys.argv[1:]]
    sums = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in archives]
    (DOWNLOADS / "SHA256SUMS").write_text("".join(sums))


if __name__ == "__main__":
    main()
