# `pyinstaller build.spec` makes the folder dist/citybox, which runs without Python.
from pathlib import Path

root = Path(SPECPATH)
components = [
    (str(file), str(file.parent.relative_to(root)))
    for file in (root / "game").rglob("*")
    if file.suffix in (".toml", ".csv")
]
assets = [(str(root / name), f"game/_assets/{name}") for name in ("docs/rules", "fonts", "sprites")]

analysis = Analysis(
    [str(root / "game" / "__main__.py")],
    pathex=[str(root)],
    datas=components + assets,
    # Libraries mention these, but Citybox never uses them.
    excludes=[
        *("tkinter", "setuptools", "pkg_resources", "distutils", "numpy", "unittest", "pydoc"),
        *("ssl", "_ssl", "_hashlib", "readline", "pycparser", "yaml", "rich", "pygments"),
    ],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="citybox",
    console=False,
    upx=False,
)
COLLECT(program, analysis.binaries, analysis.datas, name="citybox", upx=False)
