"""PyInstaller's recipe for the app's folder on Windows, macOS and Linux. See docs/releasing.md."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_dynamic_libs, collect_submodules

sys.path.insert(0, SPECPATH)

from game.table.save import SUFFIX
from tools.installers import app, commands, icons, notices, product

# Libraries mention these, but Citybox never uses them.
UNUSED_MODULES = [
    *("tkinter", "setuptools", "pkg_resources", "distutils", "numpy", "unittest", "pydoc"),
    *("ssl", "_ssl", "_hashlib", "readline", "pycparser", "yaml", "rich", "pygments"),
    *("bz2", "_bz2", "lzma", "_lzma", "_uuid", "curses", "sqlite3"),
]
# Pillow reads only PNG and JPEG here. A camera's notes are TIFF, and a phone's JPEG may be an MPO.
PICTURE_PLUGINS = ("Png", "Jpeg", "Mpo", "Tiff")
UNUSED_MODULES += [
    *(f"PIL._{name}" for name in ("avif", "webp", "imagingft", "imagingcms", "imagingtk")),
    *("PIL._imagingmath", "PIL._imagingmorph", "PIL.ImageQt", "PIL.ImageTk"),
    *(
        name
        for name in collect_submodules("PIL", lambda name: name.endswith("ImagePlugin"))
        if name.removeprefix("PIL.").removesuffix("ImagePlugin") not in PICTURE_PLUGINS
    ),
]
# pygame's default font, and the C runtime that has been part of Windows since version 10.
UNUSED_FILES = ("freesansbold.ttf", "api-ms-win-", "ucrtbase.dll")


def generated(name, content):
    file = Path(workpath, name)
    file.write_bytes(content)
    return str(file)


def used(entries):
    return [entry for entry in entries if not Path(entry[0]).name.startswith(UNUSED_FILES)]


def without_debugging(name, source, kind):
    """Python's own binaries only, since stripping can break those that a wheel has patched."""
    if not (name.startswith("libpython") or "lib-dynload" in name) or kind == "SYMLINK":
        return name, source, kind
    stripped = Path(workpath, Path(name).name)
    commands.run("strip", "--strip-debug", "-o", stripped, source)
    return name, str(stripped), kind


def program(name, console=False, **details):
    return EXE(
        code,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        disable_windowed_traceback=True,
        upx=False,
        **details,
    )


def windows_program(name, console):
    from PyInstaller.utils.win32 import versioninfo as info

    words = {
        "ProductName": product.NAME,
        "ProductVersion": product.VERSION,
        "FileDescription": product.NAME,
        "FileVersion": product.VERSION,
        "CompanyName": product.AUTHORS,
        "LegalCopyright": product.COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
    }
    english, unicode = 0x0409, 1200
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*each) for each in words.items()]
    )
    version = info.VSVersionInfo(
        info.FixedFileInfo(product.numeric_version(), product.numeric_version()),
        [
            info.StringFileInfo([table]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )
    return program(name, console, version=version, icon=generated("citybox.ico", icons.ico()))


analysis = Analysis(
    [str(product.ROOT / "game" / "__main__.py")],
    pathex=[str(product.ROOT)],
    # Prism finds its compiled module in a folder of its own, where PyInstaller does not look.
    binaries=collect_dynamic_libs("prism", search_patterns=["*.so", "*.dll", "*.pyd", "*.dylib"]),
    datas=app.data_files(),
    hiddenimports=app.hidden_imports(),
    excludes=UNUSED_MODULES,
)
if sys.platform == "linux":
    # Our copies would be forced on the graphics driver and the file manager, which may need newer.
    analysis.exclude_system_libraries()
    analysis.binaries = [without_debugging(*entry) for entry in analysis.binaries]
binaries = used(analysis.binaries)
licences = notices.compose(
    modules=[name for name, _, _ in analysis.pure]
    + [name for name, _, kind in binaries if kind == "EXTENSION"],
    libraries=[name for name, _, kind in binaries if kind == "BINARY"],
)
datas = [*used(analysis.datas), (notices.FILE, generated(notices.FILE, licences.encode()), "DATA")]
code = PYZ(analysis.pure)

if sys.platform == "win32":
    # A windowed program has no standard output there, so the command line needs a twin.
    programs = [windows_program("citybox", False), windows_program("citybox-cli", True)]
else:
    programs = [program("citybox")]
folder = COLLECT(*programs, binaries, datas, name="citybox", upx=False)

if sys.platform == "darwin":
    identifier = "games.citybox.Citybox"
    save_type = f"{identifier}.save"
    BUNDLE(
        folder,
        name=f"{product.NAME}.app",
        icon=generated("citybox.icns", icons.icns()),
        bundle_identifier=identifier,
        version=product.VERSION,
        info_plist={
            "CFBundleVersion": ".".join(map(str, product.numeric_version()[:3])),
            "NSHumanReadableCopyright": product.COPYRIGHT,
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": "11.0",
            "LSApplicationCategoryType": "public.app-category.board-games",
            # A save that is double-clicked arrives as a file dropped on the window.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": product.SAVE_KIND,
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [save_type],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": save_type,
                    "UTTypeDescription": product.SAVE_KIND,
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX[1:]]},
                }
            ],
        },
    )
